#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "view/sound/music.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze {
namespace {

struct Song {
    double seconds_in_a_beat;
    std::size_t beats_in_a_bar;
    std::array<int, 8> scale;  ///< In semitones from middle C.
    /// A character a beat: a degree of the scale, or a dash to let a note ring on. Bars are spaced.
    std::string_view air;
    std::string_view chords;  ///< The degree of each bar's root.
};

constexpr std::array major{12, 14, 16, 17, 19, 21, 23, 24};
constexpr std::array pentatonic{12, 14, 16, 19, 21, 24, 26, 28};
constexpr std::array dorian{2, 4, 5, 7, 9, 11, 12, 14};
constexpr std::array lydian{17, 19, 21, 23, 24, 26, 28, 29};
constexpr std::array minor{9, 11, 12, 14, 16, 17, 19, 21};
constexpr std::array phrygian{4, 5, 8, 9, 11, 12, 14, 16};

constexpr Song free_play{0.42, 6, pentatonic,
                         "2--3-2 1--0-- 4-3-2- 3----- 2--3-4 5--4-3 2-1-2- 0----- 5--4-5 4--3-- "
                         "4-2-1- 3----- 2--3-2 4--2-1 2-0-1- 0-----",
                         "0413043041130430"};

// By World.
constexpr std::array songs{
    Song{0.27, 6, major,
         "0-24-2 4-57-- 5-35-3 4-2--- 0-24-2 4-57-5 4-21-2 0----- 7-57-5 4-24-- 5-43-2 1----- "
         "0-24-2 5-75-3 2-41-2 0-----",
         "0030034000340340"},
    Song{0.3, 8, dorian,
         "0-044-3- 4-656-4- 3-343-2- 1-210--- 0-044-5- 6-767-4- 5-432-1- 0------- 7-7-6-4- "
         "5-654--- 3-3-2-0- 1-231--- 0-044-3- 4-567--- 6-453-1- 0-------",
         "0634063003140630"},
    Song{0.5, 6, lydian,
         "4--7-- 6-3--- 2--4-- 3-1--- 4--7-- 6-5-3- 2-3-1- 0----- 7--5-- 6--4-- 5-2-3- 4----- "
         "2--4-- 3--6-- 4-3-1- 0-----",
         "0101041052540110"},
    Song{0.19, 8, major,
         "4343424- 5454535- 4343420- 1-2-1--- 4343424- 5656757- 6-4-3-1- 0-4-0--- 7-767-4- "
         "5-545-2- 3-323-1- 4-5-4--- 4343424- 5656757- 6-4-3-1- 0-------",
         "0304034005140340"},
    Song{0.55, 6, minor,
         "0--4-- 3-2--- 0--4-5 4----- 7--4-- 5-3-2- 1--2-1 0----- 2--5-- 4-2--- 3--6-- 4----- "
         "0--4-- 5-4-2- 3-1--- 0-----",
         "0504034052640530"},
    Song{0.24, 7, phrygian,
         "0-1-2-- 3-2-1-0 0-1-2-3 4------ 4-5-4-3 2-3-2-1 2-1-0-1 0------ 7-6-5-4 5-4-3-- 4-3-2-1 "
         "2------ 0-1-2-3 4-5-4-2 3-2-1-1 0------",
         "0100361003000310"},
    Song{0.24, 6, major,
         "4-42-4 7--4-- 5-53-5 4--2-- 3-31-3 2-20-2 1-23-2 1--4-- 4-42-4 7--4-- 5-57-5 4--2-- "
         "3-45-3 2-47-4 3-21-2 0-----",
         "0030404400303040"},
};

class Tune : public MusicSource {
public:
    explicit Tune(const Song& song)
        : frames_in_a_beat_{static_cast<std::size_t>(song.seconds_in_a_beat * sample_rate)},
          frames_in_a_round_{song.chords.size() * song.beats_in_a_bar * frames_in_a_beat_} {
        constexpr int middle_c = 60;
        const auto note_of = [&](char degree) {
            return middle_c + song.scale.at(static_cast<std::size_t>(degree - '0'));
        };
        std::size_t beat = 0;
        for (const char degree : song.air) {
            if (degree != '-' && degree != ' ') add_note(beat, note_of(degree));
            if (degree != ' ') ++beat;
        }

        // Root, fifth and octave, which suit any degree of the scale.
        constexpr std::array chord{0, 7, 12};
        constexpr int lowest_root = 40;
        for (std::size_t bar = 0; bar < song.chords.size(); ++bar) {
            const int root = lowest_root + (note_of(song.chords[bar]) - lowest_root) % 12;
            for (std::size_t i = 0; i < chord.size(); ++i)
                add_note(bar * song.beats_in_a_bar + i * 2, root + chord[i]);
        }
    }

    void render(std::span<float> samples) override {
        std::ranges::fill(samples, 0.0F);
        const std::size_t frames = samples.size() / channels;
        for (const auto& [starts, clip] : notes_) {
            // How far the note has got, or will have when it next begins.
            std::size_t age = (frame_ + frames_in_a_round_ - starts) % frames_in_a_round_;
            if (age >= clip->size() && age + frames <= frames_in_a_round_) continue;

            for (std::size_t i = 0; i < frames; ++i, age = (age + 1) % frames_in_a_round_) {
                if (age >= clip->size()) continue;
                samples[i * channels] += (*clip)[age];
                samples[i * channels + 1] += (*clip)[age];
            }
        }
        frame_ = (frame_ + frames) % frames_in_a_round_;
    }

private:
    void add_note(std::size_t beats, int note) {
        Clip& clip = clips_[note];
        if (clip.empty()) {
            Synthesizer synth{0};
            synth.pluck({0, 2.4, hertz_of(note)});
            clip = std::move(synth).finish(note < 60 ? -12 : -3);
        }
        notes_.emplace_back(beats * frames_in_a_beat_, &clip);
    }

    std::size_t frames_in_a_beat_;
    std::size_t frames_in_a_round_;
    std::map<int, Clip> clips_;
    std::vector<std::pair<std::size_t, const Clip*>> notes_;  ///< Each with its first frame.
    std::size_t frame_ = 0;
};

}  // namespace

std::unique_ptr<MusicSource> built_in_music(std::optional<World> world) {
    return std::make_unique<Tune>(world ? songs.at(static_cast<std::size_t>(*world)) : free_play);
}

}  // namespace smartmaze
