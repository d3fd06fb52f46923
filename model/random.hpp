#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace smartmaze {

using Seed = std::uint64_t;

/// Blackman and Vigna's xoshiro256**, seeded by SplitMix64. The standard library's distributions
/// differ between platforms, and a seed must give the same maze on all of them.
class Random {
public:
    explicit Random(Seed seed) {
        for (auto& word : state_) {
            seed += 0x9E3779B97F4A7C15;
            word = (seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9;
            word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
            word ^= word >> 31;
        }
    }

    std::uint64_t next() {
        auto& [a, b, c, d] = state_;
        const std::uint64_t result = std::rotl(b * 5, 7) * 9;
        const std::uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    /// From 0 to bound - 1, for a bound under 2^32. The bias is at most bound / 2^32.
    std::uint32_t below(std::uint64_t bound) {
        return static_cast<std::uint32_t>((next() >> 32) * bound >> 32);
    }

    bool one_in(std::uint32_t chances) { return below(chances) == 0; }

private:
    std::array<std::uint64_t, 4> state_{};
};

/// A linear congruential generator with Knuth's constants, using its high bits. A number costs one
/// multiplication, for inner loops that do little else.
class FastRandom {
public:
    explicit FastRandom(Seed seed) : state_{Random{seed}.next()} {}

    /// As Random::below().
    std::uint32_t below(std::uint64_t bound) {
        state_ = state_ * multiplier + increment;
        return static_cast<std::uint32_t>((state_ >> 32) * bound >> 32);
    }

    bool one_in(std::uint32_t chances) { return below(chances) == 0; }

    /// Skips this many numbers, in logarithmic time: two steps are again one linear step.
    void discard(std::uint64_t count) {
        for (std::uint64_t times = multiplier, plus = increment; count > 0; count /= 2) {
            if (count % 2 == 1) state_ = state_ * times + plus;
            plus *= times + 1;
            times *= times;
        }
    }

private:
    static constexpr std::uint64_t multiplier = 6364136223846793005;
    static constexpr std::uint64_t increment = 1442695040888963407;

    std::uint64_t state_;
};

}  // namespace smartmaze
