#pragma once

#include <optional>
#include <string>
#include "model/play/move.hpp"

namespace smartmaze {

/// Something that ReplayController can play: a past run, or the steps of an algorithm.
class Recording {
public:
    virtual std::size_t steps() const = 0;
    /// When a step is due, at the usual speed.
    virtual Millis time_of(std::size_t step) const = 0;
    /// The time of what is shown, from which playing goes on.
    virtual Millis time_shown() const = 0;
    virtual int fastest_percent() const = 0;

    /// Shows how things stand after so many steps, and tells nothing.
    virtual void seek(std::size_t steps) = 0;
    /// Shows the steps from `first` up to `end`, and tells the last. While it is playing, `pace` is
    /// the speed in percent.
    virtual void show(std::size_t first, std::size_t end, std::optional<int> pace) = 0;
    /// What is shown now, after a seek.
    virtual std::string describe() const = 0;

    /// Lets time pass between steps.
    virtual void pass_time(Millis /*now*/) {}
    /// When time alone will next change what is shown.
    virtual std::optional<Millis> next_event(Millis /*now*/) const { return std::nullopt; }

    virtual ~Recording() = default;
};

}  // namespace smartmaze
