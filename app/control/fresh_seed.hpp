#pragma once

#include <random>

#include "model/generate/random.hpp"

namespace smartmaze {

/// A seed for a player who gave none, short enough to read out to a friend.
inline Seed fresh_seed() {
    return std::random_device{}() % 1'000'000;
}

}  // namespace smartmaze
