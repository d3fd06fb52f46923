#pragma once

#include <chrono>

#include "model/play/move.hpp"

namespace smartmaze {

/// The time since some fixed moment, by a clock that is never set.
inline Millis steady_time() {
    return std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace smartmaze
