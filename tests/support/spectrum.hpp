#pragma once

#include <span>
#include <vector>

#include "view/sound/mixer.hpp"

namespace smartmaze::test {

/// Left and right samples in turn.
using Samples = std::vector<float>;

/// The next stretch of what comes out of a mixer.
Samples record(Mixer& mixer, Millis length);

/// The part of a recording between two times.
std::span<const float> between(const Samples& samples, Millis from, Millis to);

double energy_of(std::span<const float> samples);
Samples channel_of(std::span<const float> samples, std::size_t channel);

/// Semitones from 100 Hz, up to about 13 kHz.
constexpr std::size_t bands = 84;

/// The energy in each band of the left channel, and then of the right.
std::vector<double> spectrum_of(std::span<const float> samples);

}  // namespace smartmaze::test
