#pragma once

#include <span>

namespace smartmaze {

constexpr int sample_rate = 48'000;
constexpr std::size_t channels = 2;

/// A soft bell, which every cue and the tune are made of.
struct Note {
    double at;      ///< Seconds.
    double length;  ///< Seconds.
    double hertz;
    double loudness;
    double pan = 0;       ///< -1 is left and 1 is right.
    double rise = 0.004;  ///< Seconds; enough not to click.

    std::size_t end_frame() const;

    /// Adds its part of the samples, which are left and right in turn and begin at this frame.
    void add_to(std::span<float> samples, std::size_t first_frame) const;
};

}  // namespace smartmaze
