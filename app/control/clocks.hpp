#pragma once

#include "app/stopwatch.hpp"
#include "model/records/record.hpp"

namespace smartmaze {

/// Where the game gets the time. Tests supply their own.
struct Clocks {
    Clock steady;
    std::function<LocalTime()> calendar;
};

}  // namespace smartmaze
