#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "model/play/move.hpp"

namespace smartmaze::online {

/// A burst of this many requests is allowed, and after that one in each period.
struct Rate {
    std::size_t burst;
    Millis period;
};

/// A token bucket that limits one client's requests.
class RateLimiter {
public:
    bool has(std::size_t cost, Rate rate, Millis now) const {
        return after(cost, rate, now) <= now + rate.period * static_cast<Millis::rep>(rate.burst);
    }

    void spend(std::size_t cost, Rate rate, Millis now) { full_at_ = after(cost, rate, now); }
    bool is_full(Millis now) const { return full_at_ <= now; }

private:
    Millis after(std::size_t cost, Rate rate, Millis now) const {
        return std::max(full_at_, now) + rate.period * static_cast<Millis::rep>(cost);
    }

    Millis full_at_{};
};

/// A RateLimiter for each IP address, so that reconnecting does not reset the limit.
class AddressRateLimiter {
public:
    explicit AddressRateLimiter(Rate rate) : rate_{rate} {}

    bool has(const std::string& address, Millis now, std::size_t cost = 1) const {
        const auto found = spent_.find(address);
        return found == spent_.end() || found->second.has(cost, rate_, now);
    }

    void spend(const std::string& address, Millis now, std::size_t cost = 1) {
        if (spent_.size() >= next_sweep_) sweep(now);
        spent_[address].spend(cost, rate_, now);
    }

private:
    /// It forgets the addresses that owe nothing, and past a limit some of the others.
    void sweep(Millis now) {
        constexpr std::size_t most_kept = 20'000;
        std::erase_if(spent_, [&](const auto& entry) { return entry.second.is_full(now); });
        while (spent_.size() > most_kept) spent_.erase(spent_.begin());
        next_sweep_ = 2 * spent_.size() + 16;
    }

    Rate rate_;
    std::size_t next_sweep_ = 0;
    std::map<std::string, RateLimiter> spent_;
};

}  // namespace smartmaze::online
