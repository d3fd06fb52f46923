#include "view/sound/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "view/narration/translate.hpp"
#include "view/scene/geometry.hpp"

namespace smartmaze {
namespace {

using std::numbers::pi;

struct Note {
    double at;      ///< Seconds.
    double length;  ///< Seconds.
    double hertz;
    double loudness;
    double pan = 0;  ///< -1 is left and 1 is right.
};

/// Up to seven semitones above or below the middle, for a height from -1 (top) to 1 (bottom).
double pitched(double middle, double height) {
    return middle * std::exp2(-height * 7 / 12);
}

/// From -1 to 1. It changes fastest near the goal, where a cell matters most.
double squeezed(double cells) {
    return cells / (std::abs(cells) + 2);
}

std::vector<Note> sonar(const std::vector<Echo>& echoes) {
    std::vector<Note> notes;
    double at = 0;
    for (const auto [bearing, open] : echoes) {
        const Position way = unit_towards(bearing);
        notes.push_back(open ? Note{at, 0.16, pitched(523, way.y), 0.5, way.x}
                             : Note{at, 0.025, 160, 0.3, way.x});
        at += 0.18;
    }
    return notes;
}

std::vector<Note> beacon(Position goal, bool mono) {
    const int beeps = !mono || std::abs(goal.x) < 0.5 ? 1 : goal.x < 0 ? 2 : 3;
    std::vector<Note> notes;
    for (int i = 0; i < beeps; ++i) {
        const double length = beeps == 1 ? 0.3 : 0.1;
        notes.push_back(
            {0.08 + i * 0.11, length, pitched(880, squeezed(goal.y) * 1.7), 0.4, squeezed(goal.x)});
    }
    return notes;
}

std::vector<Note> notes_of(const Sound& sound, bool mono) {
    const double pan = sound.towards.x * 0.6;
    switch (sound.cue) {
    case Cue::step: return {{0, 0.05, pitched(330, sound.towards.y * 0.4), 0.25, pan}};
    case Cue::bump: return {{0, 0.12, 110, 0.55, pan}, {0, 0.06, 156, 0.3, pan}};
    case Cue::junction: return {{0, 0.1, 523, 0.3}, {0.07, 0.16, 659, 0.3}};
    case Cue::dead_end: return {{0, 0.1, 294, 0.35}, {0.08, 0.2, 220, 0.35}};
    case Cue::goal:
        return {{0, 0.25, 523, 0.3},
                {0.11, 0.25, 659, 0.3},
                {0.22, 0.25, 784, 0.3},
                {0.33, 0.7, 1047, 0.3}};
    case Cue::sonar: return sonar(sound.echoes);
    case Cue::beacon: return beacon(sound.towards, mono);
    }
    return {};
}

/// A soft bell: it rises in 4 ms so as not to click, and dies away to nothing.
void add(const Note& note, bool mono, std::vector<float>& samples) {
    const double angle = (mono ? 1 : note.pan + 1) * pi / 4;  // equal power across the pan
    const auto first = static_cast<std::size_t>(note.at * sample_rate);
    const auto count = static_cast<std::size_t>(note.length * sample_rate);
    samples.resize(std::max(samples.size(), (first + count) * 2));

    for (std::size_t i = 0; i < count; ++i) {
        const double time = static_cast<double>(i) / sample_rate;
        const double envelope = std::min(1.0, time / 0.004) * std::pow(1 - time / note.length, 2);
        const double phase = 2 * pi * note.hertz * time;
        const double wave =
            (std::sin(phase) + 0.25 * std::sin(2 * phase)) * envelope * note.loudness;
        samples[(first + i) * 2] += static_cast<float>(wave * std::sin(pi / 2 - angle));
        samples[(first + i) * 2 + 1] += static_cast<float>(wave * std::sin(angle));
    }
}

}  // namespace

std::string caption_of(const Sound& sound) {
    switch (sound.cue) {
    case Cue::step: return tr_in("sound", "Footstep");
    case Cue::bump: return tr_in("sound", "Bump");
    case Cue::junction: return tr_in("sound", "Junction chime");
    case Cue::dead_end: return tr_in("sound", "Dead-end tone");
    case Cue::goal: return tr_in("sound", "Fanfare");
    case Cue::sonar: return tr_in("sound", "Sonar. {0}", sound.detail);
    case Cue::beacon: return tr_in("sound", "Beacon. {0}", sound.detail);
    }
    return {};
}

std::vector<float> synthesize(const Sound& sound, bool mono) {
    std::vector<float> samples;
    for (const Note& note : notes_of(sound, mono)) add(note, mono, samples);
    return samples;
}

}  // namespace smartmaze
