#pragma once

#include <span>
#include <vector>

#include "model/random.hpp"

namespace smartmaze {

constexpr int sample_rate = 48'000;
constexpr std::size_t channels = 2;

/// The samples of one channel.
using Clip = std::vector<float>;

/// The pitch of a MIDI note, in hertz. Middle C is 60.
double hertz_of(int note);

/// Builds one clip from noise, strings and resonant bodies. Times are in seconds. The seed decides
/// the noise and a slight detuning, so that no two takes of a sound are quite the same.
class Synthesizer {
public:
    /// One way that a body or a column of air vibrates.
    struct Partial {
        double ratio;  ///< To the pitch.
        double gain;
    };

    struct Note {
        double at;
        double length;
        double hertz;
        double gain = 1;
        double glide = 1;  ///< What the pitch is multiplied by from its start to its end.
    };

    explicit Synthesizer(Seed seed) : random_{seed} {}

    /// From 1 - spread to 1 + spread.
    double about_one(double spread) { return 1 + spread * white(); }

    /// A band of noise, narrower with a greater `sharpness`. It swells for the share `rise` of its
    /// length, and then dies away.
    void noise(Note note, double sharpness, double rise = 0.02);
    /// Many tiny bursts of noise about a pitch, as of things that grind or break.
    void crackle(Note note, int grains, double grain_length);
    /// A body that is struck, and rings. Its higher partials die sooner.
    void strike(Note note, std::span<const Partial> partials);
    /// A plucked string, by the Karplus-Strong algorithm.
    void pluck(Note note);
    /// Wind across a pipe: a puff, and then a wavering tone with breath in it.
    void blow(Note note, std::span<const Partial> partials, double breath);

    void reverse();
    /// Makes it this long, and wraps what rings on beyond that round to its start.
    void make_loop(double length);

    /// The clip, scaled to a loudness beside the usual one.
    Clip finish(int decibels) &&;

private:
    double white();
    std::span<float> samples_of(const Note& note);

    Random random_;
    Clip clip_;
};

/// The level of a clip's loudest tenth of a second, without the bass that a laptop cannot play.
double loudness_of(std::span<const float> clip);

}  // namespace smartmaze
