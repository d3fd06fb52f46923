#include "tests/support/spectrum.hpp"

#include <cmath>
#include <complex>
#include <numbers>

#include "view/sound/synthesizer.hpp"

namespace smartmaze::test {
namespace {

using Complex = std::complex<float>;
constexpr std::size_t window = 2048;

std::size_t samples_in(Millis time) {
    return static_cast<std::size_t>(time.count()) * sample_rate / 1000 * channels;
}

/// e to the power of -i pi k / window, for each k.
const std::vector<Complex>& half_turns() {
    static const auto turns = [] {
        std::vector<Complex> all;
        for (std::size_t k = 0; k < window; ++k)
            all.push_back(
                std::polar(1.0F, -std::numbers::pi_v<float> * static_cast<float>(k) / window));
        return all;
    }();
    return turns;
}

/// Stockham's fast Fourier transform.
void transform(std::vector<Complex>& values) {
    const Complex* const turns = half_turns().data();
    std::vector<Complex> next(window);
    for (std::size_t half = window / 2, stride = 1; half > 0; half /= 2, stride *= 2) {
        for (std::size_t p = 0; p < half; ++p) {
            const Complex turn = turns[2 * p * stride];
            for (std::size_t q = 0; q < stride; ++q) {
                const Complex a = values[q + stride * p];
                const Complex b = values[q + stride * (p + half)];
                next[q + stride * 2 * p] = a + b;
                next[q + stride * (2 * p + 1)] = (a - b) * turn;
            }
        }
        values.swap(next);
    }
}

}  // namespace

Samples record(Mixer& mixer, Millis length) {
    Samples samples(samples_in(length));
    const std::size_t block = samples_in(Millis{5});  // as a device asks for them
    for (std::size_t at = 0; at < samples.size(); at += block)
        mixer.render(std::span{samples}.subspan(at, std::min(block, samples.size() - at)));
    return samples;
}

std::span<const float> between(const Samples& samples, Millis from, Millis to) {
    return std::span{samples}.subspan(samples_in(from), samples_in(to - from));
}

double energy_of(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return sum;
}

Samples channel_of(std::span<const float> samples, std::size_t channel) {
    Samples one;
    for (std::size_t i = channel; i < samples.size(); i += channels) one.push_back(samples[i]);
    return one;
}

std::vector<double> spectrum_of(std::span<const float> samples) {
    // Sine windows that overlap by half give every sample the same weight. The two channels go
    // through one transform, as its real and imaginary parts.
    std::vector<double> left(window / 2);
    std::vector<double> right(window / 2);
    const std::size_t frames = samples.size() / channels;
    for (std::size_t end = window / 2; end < frames + window; end += window / 2) {
        std::vector<Complex> values(window);
        for (std::size_t i = window - std::min(window, end);
             i < window && end + i - window < frames; ++i) {
            const std::size_t at = (end + i - window) * channels;
            values[i] = Complex{samples[at], samples[at + 1]} * -half_turns()[i].imag();
        }
        transform(values);
        for (std::size_t bin = 1; bin < window / 2; ++bin) {
            left[bin] += std::norm(values[bin] + std::conj(values[window - bin]));
            right[bin] += std::norm(values[bin] - std::conj(values[window - bin]));
        }
    }

    std::vector<double> spectrum(bands * channels);
    for (std::size_t bin = 1; bin < window / 2; ++bin) {
        const double semitones =
            12 * std::log2(static_cast<double>(bin) * sample_rate / window / 100);
        if (semitones < 0 || semitones >= bands) continue;
        spectrum[static_cast<std::size_t>(semitones)] += left[bin];
        spectrum[bands + static_cast<std::size_t>(semitones)] += right[bin];
    }
    return spectrum;
}

}  // namespace smartmaze::test
