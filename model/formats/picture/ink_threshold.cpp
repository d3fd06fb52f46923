#include "model/formats/picture/ink_threshold.hpp"

#include <algorithm>
#include <numeric>

namespace smartmaze {
namespace {

using Histogram = std::array<std::size_t, 256>;

/// The grey that a share of the pixels in a range of greys are no lighter than.
int quantile(const Histogram& counts, int from, int to, double share) {
    const auto first = counts.begin() + from;
    const auto last = counts.begin() + to + 1;
    const double wanted = share * std::accumulate(first, last, 0.0);
    double seen = 0;
    const auto reached = std::find_if(first, last, [&](std::size_t count) {
        seen += static_cast<double>(count);
        return seen >= wanted;
    });
    return static_cast<int>(reached - counts.begin());
}

}  // namespace

std::optional<Tones> tones_of(const GreyPicture& picture) {
    constexpr int least_difference = 32;
    constexpr double specks = 0.0001;
    constexpr double noise = 0.15;

    Histogram counts{};
    for (const std::uint8_t grey : picture.pixels) ++counts[grey];
    const int darkest = quantile(counts, 0, 255, specks);
    const int lightest = quantile(counts, 0, 255, 1 - specks);
    if (lightest - darkest < least_difference) return std::nullopt;

    // Each tone is taken near its far end, since blur and tints pull pixels towards the middle.
    const int middle = (darkest + lightest) / 2;
    const Tones tones{quantile(counts, middle + 1, 255, 1 - noise),
                      quantile(counts, 0, middle, noise)};
    return tones.paper - tones.ink < least_difference ? std::nullopt : std::optional{tones};
}

Ink::Ink(const GreyPicture& picture, Tones tones, double threshold)
    : picture_{&picture}, threshold_{threshold} {
    for (std::size_t grey = 0; grey < strengths_.size(); ++grey) {
        const double share = (static_cast<double>(grey) - tones.paper) / (tones.ink - tones.paper);
        strengths_[grey] = std::clamp(share, 0.0, 1.0);
    }
}

}  // namespace smartmaze
