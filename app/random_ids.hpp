#pragma once

#include <random>

#include "model/random.hpp"

namespace smartmaze {

/// A seed for a player who gave none, short enough to read out to a friend.
inline Seed random_seed() {
    return std::random_device{}() % 1'000'000;
}

/// A number that nothing else has. It is not 0, and any JSON reader keeps all its digits.
inline std::uint64_t random_id() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>{1, (std::uint64_t{1} << 53) - 1}(device);
}

}  // namespace smartmaze
