#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace smartmaze::online {

/// The memory that a server's rooms and connections hold between them. Copies share one count.
class MemoryBudget {
public:
    explicit MemoryBudget(std::size_t limit) : limit_{limit} {}

    bool is_spent() const { return *used_ > limit_; }

private:
    friend class MemoryCharge;

    std::size_t limit_;
    std::shared_ptr<std::atomic<std::size_t>> used_ = std::make_shared<std::atomic<std::size_t>>();
};

/// One holder's part of a MemoryBudget, which it gives back when it is destroyed.
class MemoryCharge {
public:
    /// A holder may always have `allowance` bytes, so that ordinary play goes on during a flood.
    MemoryCharge(MemoryBudget budget, std::size_t allowance)
        : budget_{std::move(budget)}, allowance_{allowance} {}
    ~MemoryCharge() { set(0); }
    MemoryCharge(const MemoryCharge&) = delete;
    MemoryCharge& operator=(const MemoryCharge&) = delete;

    void set(std::size_t bytes) { *budget_.used_ += bytes - std::exchange(bytes_, bytes); }
    bool is_excessive() const { return bytes_ > allowance_ && budget_.is_spent(); }

private:
    MemoryBudget budget_;
    std::size_t allowance_;
    std::size_t bytes_ = 0;
};

}  // namespace smartmaze::online
