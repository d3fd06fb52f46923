#include "view/sound/cues.hpp"

#include <algorithm>
#include <cmath>

#include "view/sound/note.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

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

/// The note as it is heard from where the sound's cause lies.
Note positioned(const Sound& sound, Note note) {
    note.hertz = pitched(note.hertz, squeezed(sound.towards.y) * 0.6);
    note.loudness *= sound.strength;
    note.pan = squeezed(sound.towards.x * 2);
    return note;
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
    case Cue::pass:
        return {{0, 0.08, 196, 0.3, pan}, {0.04, 0.08, 294, 0.3, pan}, {0.08, 0.14, 440, 0.3, pan}};
    case Cue::undo: return {{0, 0.05, 392, 0.25}, {0.05, 0.07, 330, 0.25}};
    case Cue::ball: return {{0, 0.08, 1319, 0.3}, {0.06, 0.3, 1760, 0.3}};
    case Cue::ball_nearby:
        return {positioned(sound, {0.1, 0.09, 1568, 0.2}),
                positioned(sound, {0.17, 0.12, 1568, 0.1})};
    case Cue::pursuer:
        return {positioned(sound, {0, 0.1, 147, 0.6}), positioned(sound, {0.13, 0.14, 131, 0.5})};
    case Cue::tick: return {{0, 0.03, 1175, 0.3}};
    case Cue::lost: return {{0, 0.25, 392, 0.3}, {0.2, 0.25, 330, 0.3}, {0.4, 0.6, 262, 0.3}};
    case Cue::building: return {{0, 0.12, 262, 0.2}, {0.1, 0.12, 330, 0.2}, {0.2, 0.2, 392, 0.2}};
    }
    return {};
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
    case Cue::pass: return tr_in("sound", "Whoosh");
    case Cue::undo: return tr_in("sound", "Step back");
    case Cue::ball: return tr_in("sound", "Ball chime");
    case Cue::ball_nearby: return tr_in("sound", "Tinkle. {0}", sound.detail);
    case Cue::pursuer: return tr_in("sound", "Heavy steps. {0}", sound.detail);
    case Cue::tick: return tr_in("sound", "Tick");
    case Cue::lost: return tr_in("sound", "Falling tones");
    case Cue::building: return tr_in("sound", "Building");
    }
    return {};
}

std::vector<float> synthesize(const Sound& sound, bool mono) {
    std::vector<float> samples;
    for (Note note : notes_of(sound, mono)) {
        if (mono) note.pan = 0;
        samples.resize(std::max(samples.size(), note.end_frame() * channels));
        note.add_to(samples, 0);
    }
    return samples;
}

}  // namespace smartmaze
