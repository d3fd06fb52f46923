#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "view/sound/mixer.hpp"
#include "view/sound/note.hpp"

namespace smartmaze::test {
namespace {

/// A second of what comes out of the real mixer.
class Recording {
public:
    explicit Recording(const Sound& sound, const Settings& settings = {})
        : samples_(std::size_t{2} * sample_rate) {
        Mixer mixer{Mixer::Output::memory};
        mixer.play(sound, settings);
        mixer.render(samples_);
    }

    double loudness(std::size_t channel, double from = 0, double to = 1) const {
        double sum = 0;
        for (std::size_t i = frame(from); i < frame(to); ++i)
            sum += std::pow(samples_[2 * i + channel], 2);
        return std::sqrt(sum);
    }

    /// From -1, all left, to 1, all right.
    double pan(double from = 0, double to = 1) const {
        const double left = loudness(0, from, to);
        const double right = loudness(1, from, to);
        return (right - left) / (right + left);
    }

    double hertz(double from, double to) const {
        const auto both = [&](std::size_t i) { return samples_[2 * i] + samples_[2 * i + 1]; };
        int rises = 0;
        for (std::size_t i = frame(from); i < frame(to); ++i) {
            if (both(i) < 0 && both(i + 1) >= 0) ++rises;
        }
        return rises / (to - from);
    }

    int beeps() const {
        int count = 0;
        for (int slot = 0; slot < 4; ++slot) {
            const double at = 0.08 + slot * 0.11;
            if (loudness(0, at + 0.004, at + 0.009) > 2 * loudness(0, at - 0.005, at)) ++count;
        }
        return count;
    }

private:
    static std::size_t frame(double seconds) {
        return static_cast<std::size_t>(seconds * sample_rate);
    }

    std::vector<float> samples_;
};

Recording beacon(Position goal, const Settings& settings = {}) {
    return Recording{{Cue::beacon, goal}, settings};
}

}  // namespace

TEST_CASE("the beacon pans to the goal's side") {
    CHECK(beacon({-12, 0}).pan() < -0.7);
    CHECK(beacon({0, 5}).pan() == Catch::Approx(0).margin(0.001));
    CHECK(beacon({1, 0}).pan() > 0.2);
    CHECK(beacon({12, 0}).pan() > beacon({1, 0}).pan());
}

TEST_CASE("the beacon is higher for a goal above, and lower for one below") {
    CHECK(beacon({3, 0}).hertz(0.1, 0.3) == Catch::Approx(880).margin(6));
    CHECK(beacon({3, -1}).hertz(0.1, 0.3) > 1050);
    CHECK(beacon({3, -9}).hertz(0.1, 0.3) > 1450);
    CHECK(beacon({3, 9}).hertz(0.1, 0.3) < 530);
}

TEST_CASE("in mono both ears hear the same, and the beacon counts its side") {
    Settings settings;
    settings.set(Setting::mono, 1);
    CHECK(beacon({-12, 0}, settings).pan() == 0);
    CHECK(beacon({0, 4}, settings).beeps() == 1);
    CHECK(beacon({-12, 0}, settings).beeps() == 2);
    CHECK(beacon({12, 0}, settings).beeps() == 3);
}

TEST_CASE("the sonar sounds each opening in its turn and from its side") {
    const Recording sweep{
        {.cue = Cue::sonar, .echoes = {{0, true}, {90, true}, {180, false}, {270, true}}}};
    CHECK(sweep.hertz(0.01, 0.14) == Catch::Approx(784).margin(10));
    CHECK(sweep.pan(0.18, 0.34) > 0.99);
    CHECK(sweep.loudness(0, 0.40, 0.52) == 0);
    CHECK(sweep.pan(0.54, 0.70) < -0.99);
}

TEST_CASE("a junction's chime rises and a dead end's falls") {
    const Recording junction{{Cue::junction}};
    const Recording dead_end{{Cue::dead_end}};
    CHECK(junction.hertz(0.11, 0.21) > junction.hertz(0.01, 0.06));
    CHECK(dead_end.hertz(0.11, 0.26) < dead_end.hertz(0.01, 0.07));
}

TEST_CASE("cues and the beacon have their own volumes") {
    Settings settings;
    settings.set(Setting::cue_volume, 0);
    settings.set(Setting::beacon_volume, 100);
    CHECK(Recording{{Cue::goal}, settings}.loudness(0) == 0);
    CHECK(beacon({}, settings).loudness(0) ==
          Catch::Approx(2 * beacon({}).loudness(0)).epsilon(0.01));
}

}  // namespace smartmaze::test
