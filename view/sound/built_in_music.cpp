#include "view/sound/built_in_music.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace smartmaze {
namespace {

constexpr double beat = 0.42;  // seconds
constexpr std::size_t beats_in_a_bar = 6;

// A character a beat: the degrees of the scale from middle C, and a dash to let a note ring on.
constexpr std::string_view air =
    "2--3-2"
    "1--0--"
    "4-3-2-"
    "3-----"
    "2--3-4"
    "5--4-3"
    "2-1-2-"
    "0-----"
    "5--4-5"
    "4--3--"
    "4-2-1-"
    "3-----"
    "2--3-2"
    "4--2-1"
    "2-0-1-"
    "0-----";

// The root of each bar's chord, in semitones from middle C.
constexpr std::array roots{-12, -15, -19, -17, -12, -15, -17, -12,
                           -15, -19, -22, -17, -12, -19, -17, -12};

constexpr auto frames_in_a_round = static_cast<std::size_t>(air.size() * beat * sample_rate);

double hertz_of(int semitones) {
    return 261.63 * std::exp2(semitones / 12.0);
}

double time_of(std::size_t beats) {
    return static_cast<double>(beats) * beat;
}

}  // namespace

Tune::Tune() {
    constexpr std::array scale{0, 2, 4, 7, 9, 12};
    for (std::size_t i = 0; i < air.size(); ++i) {
        if (air[i] == '-') continue;
        const int semitones = scale.at(static_cast<std::size_t>(air[i] - '0'));
        notes_.push_back({time_of(i), 2.4, hertz_of(semitones + 12), 0.12, 0, 0.03});
    }

    // Root, fifth and octave, which suit any degree of the scale.
    constexpr std::array chord{0, 7, 12};
    for (std::size_t bar = 0; bar < roots.size(); ++bar) {
        for (std::size_t i = 0; i < chord.size(); ++i) {
            const double at = time_of(bar * beats_in_a_bar + i * 2);
            const double length = std::min(2.4, time_of(air.size()) - at);
            notes_.push_back({at, length, hertz_of(roots[bar] + chord[i]), 0.11, 0, 0.12});
        }
    }
}

void Tune::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    while (!samples.empty()) {
        const std::size_t frames = std::min(samples.size() / channels, frames_in_a_round - frame_);
        for (const Note& note : notes_) note.add_to(samples.first(frames * channels), frame_);

        samples = samples.subspan(frames * channels);
        frame_ = (frame_ + frames) % frames_in_a_round;
    }
}

}  // namespace smartmaze
