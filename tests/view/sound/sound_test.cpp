#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numeric>
#include <set>

#include "tests/support/spectrum.hpp"
#include "view/sound/cue_clips.hpp"
#include "view/sound/sound_lessons.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;

struct Studio {
    explicit Studio(SoundOutput output = SoundOutput::headphones) {
        settings.set(Setting::sound_output, static_cast<int>(output));
    }

    Samples play(const Sounds& sounds, Millis length = 1s) {
        mixer.cut_off();
        record(mixer, 20ms);
        mixer.play(sounds);
        return record(mixer, length);
    }

    Settings settings;
    Mixer mixer{settings, Mixer::Output::memory};
};

double decibels(double energy_ratio) {
    return 10 * std::log10(energy_ratio);
}

double right_over_left(const Samples& samples) {
    return decibels(energy_of(channel_of(samples, 1)) / energy_of(channel_of(samples, 0)));
}

std::size_t loudest_band(const Samples& samples) {
    const auto spectrum = spectrum_of(samples);
    return static_cast<std::size_t>(std::ranges::max_element(spectrum) - spectrum.begin()) % bands;
}

/// When a channel first reaches a tenth of its peak.
double onset_ms(const Samples& samples, std::size_t channel) {
    const Samples one = channel_of(samples, channel);
    const float peak =
        std::abs(std::ranges::max(one, {}, [](float sample) { return std::abs(sample); }));
    const auto first =
        std::ranges::find_if(one, [&](float sample) { return std::abs(sample) > peak / 10; });
    return static_cast<double>(first - one.begin()) * 1000 / sample_rate;
}

/// A sound as one laptop speaker gives it: each band from 300 Hz to 8 kHz in each twentieth of a
/// second, as amplitudes that make a vector of length 1.
std::vector<double> on_a_laptop(const Samples& samples) {
    std::vector<double> picture;
    for (Millis at{}; at < 300ms; at += 50ms) {
        const auto spectrum = spectrum_of(between(samples, at, at + 50ms));
        picture.insert(picture.end(), spectrum.begin() + 19, spectrum.begin() + 76);
    }
    const double total = std::reduce(picture.begin(), picture.end());
    for (double& part : picture) part = std::sqrt(part / total);
    return picture;
}

/// From 0 for the same sound, to 1 for two with nothing in common: the Hellinger distance.
double distance(const std::vector<double>& a, const std::vector<double>& b) {
    return std::sqrt(std::max(0.0, 1 - std::inner_product(a.begin(), a.end(), b.begin(), 0.0)));
}

/// Every cue, and the wind from each of its ways.
Sounds every_sound() {
    Sounds sounds;
    for (Bearing way = 0; way < 360; way += 45) sounds.push_back({Cue::way, way});
    for (const CueSpec& spec : all_cues().subspan(1)) sounds.push_back({spec.id});
    return sounds;
}

std::string name_of_sound(const Sound& sound) {
    return label_of(sound.cue).name + (sound.from ? ' ' + std::to_string(*sound.from) : "");
}

}  // namespace

TEST_CASE("on headphones the beacon from the side reaches the nearer ear sooner") {
    Studio studio;
    const Samples right = studio.play({{Cue::beacon, 90}});
    const Samples left = studio.play({{Cue::beacon, 270}});
    CHECK(onset_ms(right, 0) - onset_ms(right, 1) >= 0.3);
    CHECK(onset_ms(left, 1) - onset_ms(left, 0) >= 0.3);
}

TEST_CASE("a way is louder on its own side, and a way ahead is higher than one behind") {
    Studio studio{GENERATE(SoundOutput::headphones, SoundOutput::speakers)};
    for (const Bearing way : {45, 90, 135}) {
        CHECK(right_over_left(studio.play({{Cue::way, way}})) > 3);
        CHECK(right_over_left(studio.play({{Cue::way, 360 - way}})) < -3);
    }
    for (const Cue cue : {Cue::way, Cue::path, Cue::goal_nearby, Cue::beacon, Cue::ball_nearby}) {
        INFO(label_of(cue).name);
        CHECK(loudest_band(studio.play({{cue, 0}})) >= loudest_band(studio.play({{cue, 180}})) + 5);
    }
}

TEST_CASE("in mono both ears hear the same, and a bell counts its side") {
    Studio studio{SoundOutput::mono};
    const auto strokes = [&](Bearing way) {
        const Samples samples = studio.play({{Cue::beacon, way}});
        CHECK(channel_of(samples, 0) == channel_of(samples, 1));
        const auto brightness = [&](Millis at) {
            const auto spectrum = spectrum_of(between(samples, at, at + 40ms));
            return std::reduce(spectrum.begin() + 70, spectrum.begin() + bands);
        };
        return 1 + std::ranges::count_if(std::array{150ms, 300ms}, [&](Millis at) {
                   return brightness(at) > 2 * brightness(at - 45ms);
               });
    };
    CHECK(strokes(0) == 1);
    CHECK(strokes(270) == 2);
    CHECK(strokes(90) == 3);
}

TEST_CASE("the sounds are even in loudness, broad in spectrum, and distinct on a laptop") {
    use_language(Language::en);
    Studio studio{SoundOutput::mono};
    const Sounds sounds = every_sound();
    std::vector<std::vector<double>> pictures;
    std::vector<double> levels;
    for (const Sound& sound : sounds) {
        INFO(name_of_sound(sound));
        const Samples samples = studio.play({sound}, 2s);
        pictures.push_back(on_a_laptop(samples));
        levels.push_back(2 * decibels(loudness_of(channel_of(samples, 0))));

        // Two octaves' worth of the bands are within 35 dB of the loudest.
        const auto spectrum = spectrum_of(samples);
        const double faint = std::ranges::max(spectrum) * std::pow(10, -3.5);
        CHECK(std::count_if(spectrum.begin(), spectrum.begin() + bands,
                            [&](double band) { return band > faint; }) >= 24);
    }
    CHECK(std::ranges::max(levels) - std::ranges::min(levels) < 7);

    double least = 1;
    for (std::size_t a = 0; a < sounds.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            INFO(name_of_sound(sounds[a]) << " and " << name_of_sound(sounds[b]));
            const double apart = distance(pictures[a], pictures[b]);
            CHECK(apart > 0.5);
            least = std::min(least, apart);
        }
    }
    SUCCEED("the nearest two are " << least << " apart, and the levels span "
                                   << std::ranges::max(levels) - std::ranges::min(levels) << " dB");
}

TEST_CASE("a sound is not quite the same twice running, but is nearer to itself than to another") {
    Studio studio{SoundOutput::mono};
    for (const Cue cue : {Cue::gravel, Cue::visited, Cue::way, Cue::bump}) {
        const Samples first = studio.play({{cue}});
        const Samples second = studio.play({{cue}});
        CHECK(first != second);
        CHECK(distance(on_a_laptop(first), on_a_laptop(second)) < 0.5);
    }
}

TEST_CASE("nothing clips, even all at once at full volume over music") {
    Studio studio{GENERATE(SoundOutput::headphones, SoundOutput::speakers, SoundOutput::mono)};
    for (const Setting volume :
         {Setting::cue_volume, Setting::beacon_volume, Setting::music_volume})
        studio.settings.set(volume, 100);
    studio.settings.set(Setting::music, static_cast<int>(Music::tune));
    studio.mixer.update_music({});

    const auto [least, most] = std::ranges::minmax(studio.play(every_sound()));
    CHECK(least > -1);
    CHECK(most < 1);
    CHECK(most > 0.5);
}

TEST_CASE("a later description cuts off an earlier one, and waits for nothing") {
    Studio studio;
    studio.play({{Cue::way, 0}, {Cue::path, 90, 200ms}, {Cue::path, 180, 400ms}}, 30ms);
    studio.mixer.play(Sounds{{Cue::wall, 90}});
    const Samples samples = record(studio.mixer, 1s);
    CHECK(energy_of(between(samples, 0ms, 10ms)) > 0.01);
    CHECK(energy_of(between(samples, 60ms, 1s)) < 1e-6);
}

TEST_CASE("a long corridor and a room echo, and a short corridor does not") {
    Studio studio{GENERATE(SoundOutput::headphones, SoundOutput::speakers, SoundOutput::mono)};
    const auto tail = [&](Space space, Millis from) {
        const Samples samples = studio.play({{.cue = Cue::gravel, .echo = space}}, 4s);
        return decibels(energy_of(between(samples, from, 4s)) / energy_of(samples) + 1e-12);
    };
    CHECK(tail({.corridor = 2}, 140ms) < -60);
    CHECK(tail({.corridor = 10}, 140ms) > -15);
    CHECK(tail({.room = 8}, 600ms) > tail({.corridor = 10}, 600ms) + 3);
}

TEST_CASE("a loop goes on, follows its source, and is silent at rest until the next sound") {
    Studio studio;
    studio.mixer.loop({{Cue::goal_nearby, 90}});
    const Samples first = record(studio.mixer, 5s);
    for (Millis at{}; at < 5s; at += 250ms)
        CHECK(energy_of(between(first, at, at + 250ms)) > 0.001);
    CHECK(right_over_left(first) > 3);

    studio.mixer.loop({{Cue::goal_nearby, 270}});
    CHECK(right_over_left(record(studio.mixer, 1s)) < -3);

    studio.mixer.rest();
    CHECK(energy_of(between(record(studio.mixer, 1s), 20ms, 1s)) < 1e-6);
    CHECK(energy_of(between(studio.play({{Cue::tick}}), 500ms, 1s)) > 0.001);
}

TEST_CASE("cues and the beacon have their own volumes") {
    Studio usual;
    Studio changed;
    changed.settings.set(Setting::cue_volume, 0);
    changed.settings.set(Setting::beacon_volume, 100);
    CHECK(energy_of(changed.play({{Cue::goal}})) == 0);
    CHECK(energy_of(changed.play({{Cue::beacon}})) ==
          Catch::Approx(4 * energy_of(usual.play({{Cue::beacon}}))).epsilon(0.02));
}

TEST_CASE("Learn the sounds has every cue, each under a name of its own") {
    use_language(GENERATE(Language::zh_CN, Language::en));
    std::set<Cue> taught;
    std::set<std::string> names;
    for (const SoundLesson& lesson : sound_lessons()) {
        CHECK(names.insert(lesson.label.name).second);
        taught.insert(lesson.sounds.at(0).cue);
    }
    CHECK(taught.size() == all_cues().size());
}

}  // namespace smartmaze::test
