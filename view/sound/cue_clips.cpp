#include "view/sound/cue_clips.hpp"
#include "view/sound/adventure_clips.hpp"
#include "view/sound/instruments.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace smartmaze {
namespace {

/// A pentatonic scale, clockwise from ahead, so that any cell's ways make a tune.
constexpr std::array<int, 8> notes_of_ways{84, 81, 76, 69, 64, 67, 74, 79};

void add_wind(Synthesizer& synth, std::size_t eighth) {
    const Partials& pipe = eighth % 4 == 0 ? open_pipe : eighth < 4 ? reed : hollow_pipe;
    synth.blow({0, 0.125, hertz_of(notes_of_ways.at(eighth))}, pipe, 0.4);
}

/// The heel and then the toe, each with the weight of a foot under it.
void add_footstep(Synthesizer& synth, double hertz, int grains, double grain_length, double glide) {
    const double toe = 0.045 * synth.about_one(0.2);
    hertz *= synth.about_one(0.1);
    synth.noise({0, 0.05, 140, 0.5}, 1.5, 0.1);
    synth.crackle({0, 0.035, hertz, 1, glide}, grains, grain_length);
    synth.crackle({toe, 0.05, hertz * 1.2, 0.7, glide}, grains, grain_length);
}

/// One beat of a cue that tells its direction by pitch.
void add_beat(Synthesizer& synth, Cue cue, double at) {
    switch (cue) {
    case Cue::solution:
        synth.blow({at, 0.045, 2900, 1, 1.5}, open_pipe, 0.1);
        return synth.blow({at + 0.045, 0.05, 4300, 0.8, 0.75}, open_pipe, 0.1);
    case Cue::goal_nearby:
        synth.noise({at, 1.2, 6000, 0.3}, 0.6, 0.01);
        return synth.strike({at, 2, hertz_of(91)}, bell);
    case Cue::beacon:
        synth.noise({at, 0.25, 4000, 0.5}, 0.5, 0.005);
        return synth.strike({at, 0.9, hertz_of(88)}, bell);
    case Cue::ball_nearby:
        synth.noise({at, 0.14, 3000, 0.5}, 0.5, 0.05);
        for (const double shake : {0.0, 0.03, 0.07})
            synth.strike({at + shake, 0.3, 4200 * synth.about_one(0.04), 1 - shake * 6},
                         small_metal);
        return;
    case Cue::key_nearby:
        synth.noise({at, 0.1, 5000, 0.4}, 0.5, 0.02);
        synth.strike({at, 0.12, 1900}, small_metal);
        return synth.strike({at + 0.09, 0.3, 2130, 0.8}, small_metal);
    case Cue::snake:
        synth.noise({at, 0.14, 4900}, 9, 0.8);
        return synth.noise({at + 0.02, 0.12, 2600, 0.1}, 0.7, 0.8);
    case Cue::pursuer_nearby:
        // A throat: puffs of air, too slow to be a tone, through two resonances.
        for (int puff = 0; puff < 9; ++puff) {
            const double when = at + puff * 0.021 * synth.about_one(0.02);
            const double gain = 1 - std::abs(puff - 3) / 7.0;
            synth.noise({when, 0.02, 480, gain}, 3, 0.1);
            synth.noise({when, 0.016, 1150, gain * 0.6}, 2, 0.1);
        }
        return synth.noise({at + 0.2, 0.8, 1700, 0.1, 0.6}, 1, 0.6);
    default:
        synth.strike({at, 0.2, 85, 1.4, 0.8}, drum);
        synth.noise({at, 0.09, 420, 0.7}, 1);
        return synth.crackle({at + 0.04, 0.1, 3200, 0.9}, 6, 0.03);
    }
}

void add_cue(Synthesizer& synth, const ClipId& id) {
    const auto on_bars = [&](double at, double hertz) {
        synth.strike({at, 0.14, hertz}, wooden_bar);
    };
    switch (id.cue) {
    case Cue::way: return add_wind(synth, id.eighth);
    case Cue::path: return synth.pluck({0, 0.22, hertz_of(notes_of_ways.at(id.eighth) - 12)});
    case Cue::stairs_up: return arpeggio({88, 89, 93}, 0.035, on_bars);
    case Cue::stairs_down: return arpeggio({72, 62, 60}, 0.035, on_bars);

    case Cue::gravel: return add_footstep(synth, 2800, 14, 0.005, 1);
    case Cue::leaves: return add_footstep(synth, 7000, 9, 0.025, 1);
    case Cue::snow: return add_footstep(synth, 720, 22, 0.012, 1.4);
    case Cue::flagstones:
        synth.strike({0, 0.04, 760 * synth.about_one(0.02)}, board);
        return synth.strike({0.055, 0.035, 880 * synth.about_one(0.02), 0.7}, board);
    case Cue::wax:
        synth.noise({0, 0.12, 900, 1, 2.2}, 7, 0.7);
        return synth.crackle({0.03, 0.07, 3000, 0.15}, 5, 0.004);
    case Cue::puddles:
        synth.noise({0, 0.03, 900, 0.5}, 1);
        synth.noise({0.04, 0.1, 4500, 0.8, 0.6}, 0.8, 0.2);
        return synth.strike({0.1, 0.04, 1100 * synth.about_one(0.1), 0.5, 1.6}, open_pipe);
    case Cue::visited:
        synth.strike({0, 0.07, 215 * synth.about_one(0.03)}, board);
        return synth.strike({0.05, 0.05, 245 * synth.about_one(0.03), 0.5}, board);

    case Cue::junction:
        synth.noise({0, 0.03, 6000, 0.3}, 0.7);
        return synth.strike({0.005, 0.13, 1650, 1, 1.9}, open_pipe);
    case Cue::dead_end:
        synth.strike({0, 0.16, 185, 1, 0.85}, drum);
        return synth.strike({0.09, 0.25, 139, 1.2, 0.85}, drum);
    case Cue::bump:
        synth.strike({0, 0.13, 95 * synth.about_one(0.05), 1.3, 0.7}, board);
        synth.noise({0, 0.07, 1100, 1.3, 0.5}, 0.9);
        return synth.crackle({0.06, 0.12, 2500, 0.1}, 6, 0.006);
    case Cue::wall: return synth.strike({0, 0.035, 1350 * synth.about_one(0.03)}, board);

    case Cue::ball:
        return arpeggio({88, 91, 96, 100}, 0.04, [&](double at, double hertz) {
            synth.pluck({at, 0.3, hertz});
        });
    case Cue::pass:
        synth.noise({0, 0.26, 500, 1, 10}, 2.5, 0.5);
        return synth.noise({0.03, 0.26, 1500, 0.4, 6}, 1, 0.6);
    case Cue::tunnel:
        synth.noise({0, 0.22, 330, 1, 0.85}, 10, 0.4);
        return synth.noise({0, 0.22, 660, 0.6, 0.85}, 10, 0.4);
    case Cue::bridge:
        for (int creak = 0; creak < 12; ++creak)
            synth.noise({creak * 0.016, 0.007, 3900.0 - creak * 70}, 12, 0.1);
        return;
    case Cue::undo: synth.pluck({0, 0.12, hertz_of(59)}); return synth.reverse();
    case Cue::goal:
        return arpeggio({72, 76, 79, 84, 79, 84, 88}, 0.11, [&](double at, double hertz) {
            synth.strike({at, 0.6 + at * 1.5, hertz}, bell);
            synth.pluck({at, 0.9, hertz / 2, 0.7});
        });
    case Cue::lost:
        return arpeggio({67, 63, 60, 55}, 0.2, [&](double at, double hertz) {
            synth.pluck({at, 0.5 + at, hertz});
        });
    case Cue::tick: return synth.strike({0, 0.05, 2500}, wooden_bar);
    case Cue::notice:
        return arpeggio({79, 86}, 0.12, [&](double at, double hertz) {
            synth.strike({at, 0.6, hertz}, wooden_bar);
        });
    case Cue::building:
        return arpeggio({67, 71, 69, 74, 72}, 0.1, [&](double at, double hertz) {
            synth.strike({at, 0.06, hertz}, board);
        });

    case Cue::solution:
    case Cue::goal_nearby:
    case Cue::beacon:
    case Cue::ball_nearby:
    case Cue::pursuer_nearby:
    case Cue::pursuer:
    case Cue::key_nearby:
    case Cue::snake:
        for (int beat = 0; beat < id.beats; ++beat)
            add_beat(synth, id.cue, beat * (id.cue == Cue::pursuer_nearby ? 0.26 : 0.15));
        return;

    case Cue::character: return add_call(synth, static_cast<Character>(id.variant));
    case Cue::ambience: return add_ambience(synth, static_cast<World>(id.variant));
    case Cue::star:
        synth.noise({0, 0.3, 8000, 0.4}, 1);
        return synth.strike({0, 0.5, hertz_of(95 + 3 * static_cast<int>(id.variant))}, bell);
    default: return add_piece_sound(synth, id.cue, static_cast<Mark>(id.variant));
    }
}

}  // namespace

Clip synthesize(ClipId id) {
    Synthesizer synth{Seed{id.take} << 8 | static_cast<Seed>(id.cue)};
    add_cue(synth, id);

    // Loops of different lengths do not fall into step with one another.
    if (id.cue == Cue::goal_nearby) synth.make_loop(1.3);
    if (id.cue == Cue::ball_nearby) synth.make_loop(0.9);
    if (id.cue == Cue::pursuer_nearby) synth.make_loop(1.1);
    if (id.cue == Cue::key_nearby) synth.make_loop(1.7);
    return std::move(synth).finish(spec_of(id.cue).decibels);
}

}  // namespace smartmaze
