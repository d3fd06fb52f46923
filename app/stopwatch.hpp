#pragma once

#include <functional>
#include <optional>

#include "model/play/move.hpp"
#include "view/steady_time.hpp"

namespace smartmaze {

/// The time since some fixed moment.
using Clock = std::function<Millis()>;

/// The smallest of the times that have a value.
inline std::optional<Millis> earliest(std::initializer_list<std::optional<Millis>> times) {
    std::optional<Millis> first;
    for (const auto& time : times) {
        if (time && (!first || *time < *first)) first = time;
    }
    return first;
}

/// A run's timer. It reads the clock, and so does not drift as counting ticks would.
class Stopwatch {
public:
    explicit Stopwatch(Clock clock) : clock_{std::move(clock)} {}

    bool running() const { return running_; }
    Millis read() const { return running_ ? accumulated_ + clock_() - started_ : accumulated_; }

    void start() {
        if (!running_) started_ = clock_();
        running_ = true;
    }

    void stop_at(Millis elapsed) {
        accumulated_ = elapsed;
        running_ = false;
    }

private:
    Clock clock_;
    Millis accumulated_{};
    Millis started_{};
    bool running_ = false;
};

}  // namespace smartmaze
