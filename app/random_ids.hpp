#pragma once

#include <random>

#include "model/random.hpp"

namespace smartmaze {

/// A seed for a player who gave none, short enough to read out to a friend.
inline Seed random_seed() {
    return std::random_device{}() % 1'000'000;
}

/// A random identifier. It is never 0, and fits the 53 bits that every JSON reader keeps.
inline std::uint64_t random_id() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>{1, (std::uint64_t{1} << 53) - 1}(device);
}

}  // namespace smartmaze
