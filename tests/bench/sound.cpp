#include <cstdio>

#include "tests/bench/bench.hpp"
#include "view/sound/mixer.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze::bench {
namespace {

/// The busiest that play gets: three moves a second at a junction in a room, with the goal, two
/// balls and the pursuer in earshot, over the music.
void time_mixer() {
    constexpr int moves = 180;
    constexpr int blocks_in_a_move = 67;  // of 5 ms
    const Sounds move{{.cue = Cue::gravel, .echo = {.room = 8}},
                      {Cue::junction},
                      {Cue::way, 0, Millis{40}},
                      {Cue::way, 90, Millis{85}},
                      {Cue::way, 180, Millis{130}},
                      {Cue::way, 270, Millis{170}},
                      {Cue::pursuer, 180}};
    const Sounds loops{{Cue::goal_nearby, 0},
                       {Cue::ball_nearby, 90},
                       {Cue::ball_nearby, 270},
                       {Cue::pursuer_nearby, 180}};

    const Names outputs = spec_of(Setting::sound_output).choices;
    for (std::size_t output = 0; output < outputs.size(); ++output) {
        Settings settings;
        settings.set(Setting::sound_output, static_cast<int>(output));
        settings.set(Setting::music, static_cast<int>(Music::tune));
        Mixer mixer{settings, Mixer::Output::memory};
        const double opening = cpu_seconds([&] { mixer.prepare(); });
        mixer.update_music({});
        mixer.loop(loops);

        std::vector<float> block(sample_rate / 200 * channels);
        const double seconds = cpu_seconds([&] {
            for (int i = 0; i < moves * blocks_in_a_move; ++i) {
                if (i % blocks_in_a_move == 0) mixer.play(move);
                mixer.render(block);
            }
        });
        std::printf("%-10s  %4.1f%% of a core, after %.0f ms to open\n",
                    std::string{outputs[output]}.c_str(),
                    seconds / (moves * blocks_in_a_move * 0.005) * 100, opening * 1000);
    }
}

const Benchmark sound{"sound", time_mixer};

}  // namespace

}  // namespace smartmaze::bench
