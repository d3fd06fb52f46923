#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <thread>

#include "app/storage/files.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/music_files.hpp"
#include "view/sound/mixer.hpp"
#include "view/sound/music.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze::test {
namespace {

struct MixerFixture {
    /// The mean level of the next stretch, in tenths of a second.
    double level(int tenths) {
        double sum = 0;
        std::vector<float> samples(sample_rate / 100 * channels);
        for (int i = 0; i < tenths * 10; ++i) {
            mixer.render(samples);
            for (const float sample : samples) sum += std::abs(sample);
        }
        return sum / tenths / 10 / static_cast<double>(samples.size());
    }

    /// A file is streamed by another thread, which this one could outrun.
    bool is_heard() {
        for (int tries = 0; tries < 2000; ++tries) {
            if (level(1) > 0.01) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
        return false;
    }

    void set(Setting setting, auto value) {
        settings.set(setting, static_cast<int>(value));
        mixer.update_music({file});
    }

    ScratchFolder folder;
    std::string file;
    Settings settings;
    Mixer mixer{settings, Mixer::Output::memory};
};

}  // namespace

TEST_CASE_METHOD(MixerFixture,
                 "WAV, FLAC and MP3 files are decoded through the mixer, loop, and can be muted") {
    file = folder / "乐曲.any";
    REQUIRE_FALSE(write_file(file, GENERATE(&wav_file, &flac_file, &mp3_file)()));
    REQUIRE(is_music(to_path(file)));

    set(Setting::music, Music::own);
    for (int tenths = 0; tenths < 30; ++tenths) REQUIRE(is_heard());

    set(Setting::muted, true);
    CHECK(level(2) < 1e-9);
    set(Setting::muted, false);
    CHECK(is_heard());
}

TEST_CASE_METHOD(MixerFixture,
                 "what is not music is refused, and a file that has gone is silence") {
    file = folder / "a.mp3";
    for (const std::string& bytes :
         {std::string{}, std::string(5000, 'x'), wav_file().substr(0, 44)}) {
        REQUIRE_FALSE(write_file(file, bytes));
        CHECK_FALSE(is_music(to_path(file)));
    }

    file = folder / "gone.mp3";
    set(Setting::music, Music::own);
    CHECK(level(2) < 1e-9);
}

TEST_CASE("the tune is off until it is chosen, follows its volume, and is lowered under a cue") {
    std::array<MixerFixture, 3> studios;
    auto& [plain, louder, cued] = studios;
    CHECK_FALSE(plain.mixer.update_music({}));
    for (MixerFixture& studio : studios) studio.set(Setting::music, Music::tune);
    louder.set(Setting::music_volume, 80);

    cued.mixer.play(Sounds{{Cue::tick}});
    for (MixerFixture& studio : studios) studio.level(2);
    const double level = plain.level(2);
    CHECK(level > 0.005);
    CHECK(std::abs(louder.level(2) / level - 2) < 0.01);
    CHECK(std::abs(cued.level(2) / level - 0.3) < 0.01);

    for (MixerFixture& studio : studios) studio.level(15);
    CHECK(std::abs(cued.level(2) / plain.level(2) - 1) < 0.01);
}

}  // namespace smartmaze::test
