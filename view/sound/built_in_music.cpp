#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "view/sound/music.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze {
namespace {

constexpr double seconds_in_a_beat = 0.42;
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

constexpr auto frames_in_a_beat = static_cast<std::size_t>(seconds_in_a_beat * sample_rate);
constexpr std::size_t frames_in_a_round = air.size() * frames_in_a_beat;

class Tune : public MusicSource {
public:
    Tune() {
        constexpr int middle_c = 60;
        constexpr std::array scale{0, 2, 4, 7, 9, 12};
        for (std::size_t i = 0; i < air.size(); ++i) {
            if (air[i] == '-') continue;
            add_note(i, middle_c + 12 + scale.at(static_cast<std::size_t>(air[i] - '0')));
        }

        // Root, fifth and octave, which suit any degree of the scale.
        constexpr std::array chord{0, 7, 12};
        for (std::size_t bar = 0; bar < roots.size(); ++bar) {
            for (std::size_t i = 0; i < chord.size(); ++i)
                add_note(bar * beats_in_a_bar + i * 2, middle_c + roots[bar] + chord[i]);
        }
    }

    void render(std::span<float> samples) override {
        std::ranges::fill(samples, 0.0F);
        const std::size_t frames = samples.size() / channels;
        for (const auto& [starts, clip] : notes_) {
            // How far the note has got, or will have when it next begins.
            std::size_t age = (frame_ + frames_in_a_round - starts) % frames_in_a_round;
            if (age >= clip->size() && age + frames <= frames_in_a_round) continue;

            for (std::size_t i = 0; i < frames; ++i, age = (age + 1) % frames_in_a_round) {
                if (age >= clip->size()) continue;
                samples[i * channels] += (*clip)[age];
                samples[i * channels + 1] += (*clip)[age];
            }
        }
        frame_ = (frame_ + frames) % frames_in_a_round;
    }

private:
    void add_note(std::size_t beats, int note) {
        Clip& clip = clips_[note];
        if (clip.empty()) {
            Synthesizer synth{0};
            synth.pluck({0, 2.4, hertz_of(note)});
            clip = std::move(synth).finish(note < 60 ? -12 : -3);
        }
        notes_.emplace_back(beats * frames_in_a_beat, &clip);
    }

    std::map<int, Clip> clips_;
    std::vector<std::pair<std::size_t, const Clip*>> notes_;  ///< Each with its first frame.
    std::size_t frame_ = 0;
};

}  // namespace

std::unique_ptr<MusicSource> built_in_music() {
    return std::make_unique<Tune>();
}

}  // namespace smartmaze
