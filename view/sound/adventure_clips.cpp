#include "view/sound/adventure_clips.hpp"

#include "view/sound/instruments.hpp"

namespace smartmaze {
namespace {

/// They differ in instrument and in shape: rising, falling, a heartbeat and a trill.
void add_tune_of_mark(Synthesizer& synth, Mark mark, double from) {
    const auto play = [&](double at, double hertz) {
        switch (mark) {
        case Mark::sun: return synth.blow({from + at, 0.1, hertz, 0.5}, reed, 0.05);
        case Mark::moon: return synth.strike({from + at, 0.4, hertz, 0.7}, bell);
        case Mark::heart: return synth.pluck({from + at, 0.2, hertz, 0.9});
        case Mark::leaf: return synth.strike({from + at, 0.12, hertz, 0.9}, wooden_bar);
        }
    };
    switch (mark) {
    case Mark::sun: return arpeggio({72, 79}, 0.1, play);
    case Mark::moon: return arpeggio({86, 81}, 0.14, play);
    case Mark::heart: return arpeggio({62, 62}, 0.11, play);
    case Mark::leaf: return arpeggio({77, 81, 77, 81}, 0.05, play);
    }
}

/// Calls play(at) at uneven times over a stretch.
void scatter(Synthesizer& synth, int times, double seconds, auto play) {
    for (int i = 0; i < times; ++i) play((i + synth.about_one(0.9) / 2) * seconds / times);
}

}  // namespace

void add_piece_sound(Synthesizer& synth, Cue cue, Mark mark) {
    switch (cue) {
    case Cue::ice:
        synth.noise({0, 0.3, 2400, 1, 1.5}, 4, 0.45);
        return synth.crackle({0, 0.28, 8000, 0.3}, 20, 0.003);
    case Cue::slope: return synth.blow({0, 0.3, 1750, 1, 0.4}, open_pipe, 0.5);
    case Cue::key:
        for (const double shake : {0.0, 0.04, 0.07, 0.11})
            synth.strike({shake, 0.12, 2900 * synth.about_one(0.1)}, small_metal);
        break;
    case Cue::door:
        for (int creak = 0; creak < 22; ++creak)
            synth.noise({creak * 0.011, 0.009, 950.0 + creak * 28, 1.3}, 9, 0.1);
        break;
    case Cue::locked:
        for (const double shake : {0.0, 0.06, 0.12, 0.18})
            synth.strike({shake, 0.05, 560, 1.3}, small_metal);
        break;
    case Cue::lever:
        for (int tooth = 0; tooth < 7; ++tooth)
            synth.strike({tooth * 0.033, 0.02, 1500.0 + tooth * 40, 2}, board);
        break;
    case Cue::gate: synth.strike({0, 0.3, 415}, small_metal); break;
    case Cue::portal:
        for (const double hertz : {620.0, 640.0, 930.0})
            synth.blow({0, 0.26, hertz, 0.6, 3}, open_pipe, 0.15);
        break;
    case Cue::plate:
        synth.noise({0, 0.16, 300, 1.2, 0.7}, 1.5, 0.6);
        synth.strike({0.16, 0.08, 260, 1.5}, drum);
        break;
    default: return;
    }
    add_tune_of_mark(synth, mark, 0.25);
}

void add_call(Synthesizer& synth, Character character) {
    const auto twice = [&](double gap, double length, double hertz, double glide,
                           const Partials& voice) {
        for (const double at : {0.0, gap}) synth.blow({at, length, hertz, 1, glide}, voice, 0.25);
    };
    switch (character) {
    case Character::rabbit: return twice(0.13, 0.08, 1700, 1.3, reed);
    case Character::cat:
        synth.blow({0, 0.16, 620, 0.8, 1.4}, reed, 0.1);
        return synth.blow({0.1, 0.36, 870, 1, 0.62}, reed, 0.1);
    case Character::frog:
        for (int pulse = 0; pulse < 16; ++pulse)
            synth.strike({pulse * 0.018 + (pulse < 8 ? 0 : 0.1), 0.016, pulse < 8 ? 520.0 : 700.0},
                         board);
        return;
    case Character::penguin: return twice(0.2, 0.14, 390, 1.08, reed);
    case Character::owl: return twice(0.34, 0.26, 470, 0.9, open_pipe);
    case Character::fox: return twice(0.15, 0.09, 1150, 0.7, reed);
    case Character::dragon:
        synth.noise({0, 0.55, 600, 0.7, 2.5}, 1.5, 0.3);
        return synth.blow({0, 0.55, 150, 1, 1.5}, reed, 0.8);
    }
}

void add_ambience(Synthesizer& synth, World world) {
    constexpr double seconds = 5;
    const auto gusts = [&](double hertz, double gain, double sharpness) {
        for (const double at : {0.0, 1.7, 3.3})
            synth.noise({at, 3.2, hertz * synth.about_one(0.2), gain, synth.about_one(0.4)},
                        sharpness, 0.45);
    };
    const auto now_and_then = [&](int times, auto play) { scatter(synth, times, seconds, play); };

    switch (world) {
    case World::garden:
        gusts(1500, 0.25, 0.5);
        now_and_then(3, [&](double at) {
            for (const double note : {0.0, 0.09, 0.18})
                synth.blow({at + note, 0.06, 5200 * synth.about_one(0.1), 0.4, 0.8}, open_pipe, 0);
        });
        break;
    case World::castle:
        gusts(250, 0.4, 1);
        now_and_then(24, [&](double at) {
            synth.crackle({at, 0.03, 3000, synth.about_one(0.8)}, 2, 0.004);
        });
        break;
    case World::glacier:
        gusts(800, 1, 9);
        gusts(4000, 0.2, 0.5);
        break;
    case World::hive:
        now_and_then(5, [&](double at) {
            synth.blow({at, 2, 200 * synth.about_one(0.15), 1, synth.about_one(0.1)}, reed, 0.05);
        });
        break;
    case World::caves:
        gusts(160, 0.5, 2);
        now_and_then(4, [&](double at) {
            const double hertz = 4200 * synth.about_one(0.2);
            for (const double echo : {0.0, 0.2, 0.4})
                synth.strike({at + echo, 0.06, hertz, 1 - 2 * echo}, open_pipe);
        });
        break;
    case World::labyrinth:
        gusts(400, 0.2, 1);
        now_and_then(7, [&](double at) {
            for (int chirp = 0; chirp < 4; ++chirp)
                synth.noise({at + chirp * 0.035, 0.025, 4700}, 25, 0.3);
        });
        break;
    case World::together:
        gusts(1200, 0.2, 0.5);
        now_and_then(6, [&](double at) {
            synth.strike({at, 1.2, 3000 * synth.about_one(0.3), 0.5}, wooden_bar);
        });
        break;
    }
    synth.make_loop(seconds);
}

}  // namespace smartmaze
