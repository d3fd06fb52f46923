#include "view/sound/synthesizer.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <utility>

namespace smartmaze {
namespace {

constexpr double radians_per_hertz = 2 * std::numbers::pi / sample_rate;

std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

/// A two-pole state-variable filter, which stays stable while its pitch moves.
class Filter {
public:
    explicit Filter(double sharpness) : damping_{1 / sharpness} {}

    void tune(double hertz) { gain_ = std::tan(std::min(hertz, 20'000.0) * radians_per_hertz / 2); }

    struct Bands {
        double band;
        double high;
    };

    Bands pass(double input) {
        const double high =
            (input - (damping_ + gain_) * band_ - low_) / (1 + gain_ * (damping_ + gain_));
        const double band = band_ + gain_ * high;
        band_ = band + gain_ * high;
        low_ += 2 * gain_ * band;
        return {band, high};
    }

private:
    double damping_;
    double gain_ = 0;
    double band_ = 0;
    double low_ = 0;
};

/// Calls visit(sample, progress) for each sample, with the progress from 0 to 1, and before every
/// few of them retune(hertz).
void sweep(std::span<float> samples, const Synthesizer::Note& note, auto retune, auto visit) {
    constexpr std::size_t frames_per_tuning = 32;
    const double step = 1 / static_cast<double>(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double progress = static_cast<double>(i) * step;
        if (i % frames_per_tuning == 0) retune(note.hertz * std::pow(note.glide, progress));
        samples[i] += static_cast<float>(note.gain * visit(progress));
    }
}

/// Adds a sine wave, whose level is envelope(progress).
void add_sine(std::span<float> samples, const Synthesizer::Note& note, double phase,
              auto envelope) {
    if (note.hertz * std::max(note.glide, 1.0) > 18'000) return;
    std::complex<double> wave = std::polar(1.0, phase);
    std::complex<double> turn;
    sweep(
        samples, note, [&](double hertz) { turn = std::polar(1.0, hertz * radians_per_hertz); },
        [&](double progress) { return (wave *= turn).imag() * envelope(progress); });
}

double swell_and_fade(double progress, double rise) {
    if (progress < rise) return progress / rise;
    const double left = (1 - progress) / (1 - rise);
    return left * left;
}

}  // namespace

double hertz_of(int note) {
    return 440 * std::exp2((note - 69) / 12.0);
}

double Synthesizer::white() {
    return static_cast<double>(random_.next() >> 11) * 0x1p-52 - 1;
}

std::span<float> Synthesizer::samples_of(const Note& note) {
    clip_.resize(std::max(clip_.size(), frames_in(note.at) + frames_in(note.length)));
    return std::span{clip_}.subspan(frames_in(note.at), frames_in(note.length));
}

void Synthesizer::noise(Note note, double sharpness, double rise) {
    // A low or narrow band holds less of the noise, which this makes up for.
    note.gain *= std::sqrt(sample_rate / (note.hertz * sharpness)) / 2;
    Filter filter{sharpness};
    sweep(
        samples_of(note), note, [&](double hertz) { filter.tune(hertz); },
        [&](double progress) {
            return filter.pass(white()).band * swell_and_fade(progress, rise);
        });
}

void Synthesizer::crackle(Note note, int grains, double grain_length) {
    for (int i = 0; i < grains; ++i) {
        const double progress = (i + 0.5 + white() / 2) / grains;
        noise({note.at + progress * note.length, grain_length,
               note.hertz * std::exp2(white() * 0.7) * std::pow(note.glide, progress),
               note.gain * about_one(0.6) * (1 - 0.7 * progress)},
              3, 0.1);
    }
}

void Synthesizer::strike(Note note, std::span<const Partial> partials) {
    note.hertz *= about_one(0.003);
    for (const auto [ratio, gain] : partials) {
        const Note mode{note.at, note.length / std::sqrt(std::max(ratio, 1.0)), note.hertz * ratio,
                        note.gain * gain * about_one(0.15), note.glide};
        const double rise = 0.0007 / mode.length;
        add_sine(samples_of(mode), mode, 0, [rise](double progress) {
            return swell_and_fade(progress, rise) * (1 - progress);
        });
    }
    // The knock of the blow itself, which is what the ear places it by.
    noise({note.at, 0.012, std::min(note.hertz * 5, 5000.0), note.gain * 0.5}, 0.5, 0.05);
}

void Synthesizer::pluck(Note note) {
    // Averaging two samples delays the wave by half of one, and the all-pass filter by the rest.
    const double period = sample_rate / (note.hertz * about_one(0.002)) - 0.5;
    std::vector<double> string(static_cast<std::size_t>(period - 0.1));
    const double rest = period - static_cast<double>(string.size());
    const double all_pass = (1 - rest) / (1 + rest);

    // Pulled aside a fifth of the way along, by a finger that is not smooth.
    for (std::size_t i = 0; i < string.size(); ++i) {
        const double along = static_cast<double>(i) / static_cast<double>(string.size());
        string[i] = 2 * std::min(along * 5, (1 - along) * 1.25) + 0.5 * white();
    }
    const double mean =
        std::reduce(string.begin(), string.end()) / static_cast<double>(string.size());
    for (double& place : string) place -= mean;

    std::size_t at = 0;
    double before = 0;
    double averaged = 0;
    double delayed = 0;
    sweep(
        samples_of(note), note, [](double) {},
        [&](double progress) {
            const double now = string[at];
            const double average = (now + std::exchange(before, now)) / 2;
            delayed = all_pass * (average - delayed) + std::exchange(averaged, average);
            string[at] = delayed;
            at = (at + 1) % string.size();
            return now * swell_and_fade(progress, 0.001 / note.length);
        });
}

void Synthesizer::blow(Note note, std::span<const Partial> partials, double breath) {
    note.hertz *= about_one(0.003);
    for (const auto [ratio, gain] : partials) {
        const Note partial{note.at, note.length, note.hertz * ratio, note.gain * gain, note.glide};
        add_sine(samples_of(partial), partial, white() * std::numbers::pi, [](double progress) {
            return std::min(progress / 0.08, 1.0) * std::min((1 - progress) / 0.6, 1.0);
        });
        noise({note.at, note.length, partial.hertz, partial.gain * 0.25}, 14, 0.2);
    }
    noise({note.at, note.length, note.hertz * 5, note.gain * breath}, 0.7, 0.05);
}

void Synthesizer::reverse() {
    std::ranges::reverse(clip_);
}

void Synthesizer::make_loop(double length) {
    const std::size_t frames = frames_in(length);
    for (std::size_t i = frames; i < clip_.size(); ++i) clip_[i % frames] += clip_[i];
    clip_.resize(frames);
}

Clip Synthesizer::finish(int decibels) && {
    constexpr double usual_loudness = 0.09;
    constexpr double highest_peak = 0.6;
    const double scale = usual_loudness * std::pow(10, decibels / 20.0) / loudness_of(clip_);

    // Rounding off a sharp peak keeps a click as loud as a tone, with room to mix them.
    for (float& sample : clip_)
        sample = static_cast<float>(highest_peak * std::tanh(sample * scale / highest_peak));
    return std::move(clip_);
}

double loudness_of(std::span<const float> clip) {
    Filter laptop{0.7};
    laptop.tune(300);
    std::vector<double> energy{0};
    for (const float sample : clip)
        energy.push_back(energy.back() + std::pow(laptop.pass(sample).high, 2));

    const std::size_t window = frames_in(0.1);
    double loudest = 0;
    for (std::size_t end = 0; end < energy.size(); ++end)
        loudest = std::max(loudest, energy[end] - energy[end - std::min(end, window)]);
    return std::sqrt(loudest / static_cast<double>(window));
}

}  // namespace smartmaze
