#include "view/sound/note.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace smartmaze {
namespace {

std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

}  // namespace

std::size_t Note::end_frame() const {
    return frames_in(at) + frames_in(length);
}

void Note::add_to(std::span<float> samples, std::size_t first_frame) const {
    using std::numbers::pi;

    const std::size_t begin = std::max(first_frame, frames_in(at));
    const std::size_t end = std::min(first_frame + samples.size() / channels, end_frame());
    const double left = std::cos((pan + 1) * pi / 4);  // equal power across the pan
    const double right = std::sin((pan + 1) * pi / 4);

    for (std::size_t frame = begin; frame < end; ++frame) {
        const double time = static_cast<double>(frame - frames_in(at)) / sample_rate;
        const double fade = 1 - time / length;
        const double phase = 2 * pi * hertz * time;
        const double wave = (std::sin(phase) + 0.25 * std::sin(2 * phase)) *
                            std::min(1.0, time / rise) * fade * fade * loudness;

        samples[(frame - first_frame) * channels] += static_cast<float>(wave * left);
        samples[(frame - first_frame) * channels + 1] += static_cast<float>(wave * right);
    }
}

}  // namespace smartmaze
