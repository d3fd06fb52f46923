#include "model/formats/picture/outer_wall.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace smartmaze {
namespace {

/// Whole pixels, without the one at the end.
struct PixelRange {
    int begin = std::numeric_limits<int>::max();
    int end = 0;

    int length() const { return end - begin; }
    void include(PixelRange other) {
        *this = {std::min(begin, other.begin), std::max(end, other.end)};
    }
};

/// The longest run of ink in a row or a column, which is given its pixels in order.
class LongestRun {
public:
    void take(int place, bool inked) {
        current_ = inked ? current_ + 1 : 0;
        if (current_ > longest_.length()) longest_ = {place + 1 - current_, place + 1};
    }

    PixelRange range() const { return longest_; }
    int length() const { return longest_.length(); }

private:
    int current_ = 0;
    PixelRange longest_{0, 0};
};

/// Returns the length of the longest.
int include_long_runs(const std::vector<LongestRun>& runs, PixelRange& along, PixelRange& across) {
    const int longest = std::ranges::max(runs, {}, &LongestRun::length).length();
    for (int place = 0; const LongestRun& run : runs) {
        if (run.length() * 3 > longest) {
            along.include(run.range());
            across.include({place, place + 1});
        }
        ++place;
    }
    return longest;
}

/// Empty when no run is long enough to be part of an outer wall.
std::pair<PixelRange, PixelRange> bounds_of_long_runs(const Ink& ink, Progress& progress) {
    std::vector<LongestRun> rows(static_cast<std::size_t>(ink.height()));
    std::vector<LongestRun> columns(static_cast<std::size_t>(ink.width()));
    progress.begin(rows.size() * columns.size());
    for (int y = 0; LongestRun & row : rows) {
        for (int x = 0; LongestRun & column : columns) {
            const bool inked = ink.covers(x, y);
            row.take(x++, inked);
            column.take(y, inked);
        }
        progress.advance(columns.size());
        ++y;
    }

    PixelRange x;
    PixelRange y;
    const int widest = include_long_runs(rows, x, y);
    const int tallest = include_long_runs(columns, y, x);
    if (widest * 4 < x.length() && tallest * 4 < y.length()) return {};
    return {x, y};
}

/// The ink that a probe meets within its first pixels. strength(depth) is what it finds.
template <class Strength>
std::optional<Span> first_ink(Strength strength, double threshold) {
    constexpr int slack = 2;
    const auto edge_before = [&](int depth) {
        const double before = strength(depth - 1);
        return depth - 0.5 + (threshold - before) / (strength(depth) - before);
    };

    int depth = 0;
    while (depth < slack && strength(depth) < threshold) ++depth;
    if (strength(depth) < threshold || strength(depth - 1) >= threshold) return std::nullopt;
    const double begin = edge_before(depth);
    while (strength(depth) >= threshold) ++depth;
    return Span{begin, edge_before(depth)};
}

/// How deep one side's wall begins and ends. strength(place, depth) looks in from that side.
template <class Strength>
std::optional<Span> cross_section(PixelRange side, double threshold, Strength strength) {
    std::vector<Span> sections;
    for (int place = side.begin; place < side.end; ++place) {
        const auto section =
            first_ink([&](int depth) { return strength(place, depth); }, threshold);
        if (section) sections.push_back(*section);
    }
    if (sections.empty()) return std::nullopt;

    // The thinnest are rounded ends, and the thick ones run on along an inner wall.
    const auto typical = sections.begin() + std::ssize(sections) / 4;
    std::ranges::nth_element(sections, typical, {}, &Span::length);
    return *typical;
}

/// A side that is nearly all gap shows only the walls that run into it, and is left out.
double thickness_of(const std::array<Span, 4>& sides) {
    const double thinnest = std::ranges::min(sides, {}, &Span::length).length();
    double sum = 0;
    int count = 0;
    for (const Span side : sides) {
        if (side.length() > thinnest * 1.3 + 1) continue;
        sum += side.length();
        ++count;
    }
    return sum / count;
}

}  // namespace

std::optional<OuterWall> find_outer_wall(const Ink& ink, Progress& progress) {
    constexpr int smallest = 3;
    if (ink.width() < smallest || ink.height() < smallest) return std::nullopt;
    PixelRange x;
    PixelRange y;
    std::tie(x, y) = bounds_of_long_runs(ink, progress);
    if (x.length() < smallest || y.length() < smallest) return std::nullopt;

    const double threshold = ink.threshold();
    const auto left = cross_section(
        y, threshold, [&](int row, int depth) { return ink.strength(x.begin + depth, row); });
    const auto right = cross_section(
        y, threshold, [&](int row, int depth) { return ink.strength(x.end - 1 - depth, row); });
    const auto top = cross_section(
        x, threshold, [&](int column, int depth) { return ink.strength(column, y.begin + depth); });
    const auto bottom = cross_section(x, threshold, [&](int column, int depth) {
        return ink.strength(column, y.end - 1 - depth);
    });
    if (!left || !right || !top || !bottom) return std::nullopt;

    const OuterWall wall{{x.begin + left->begin, x.end - right->begin},
                         {y.begin + top->begin, y.end - bottom->begin},
                         thickness_of({*left, *right, *top, *bottom})};
    const bool has_inside = std::min(wall.x.length(), wall.y.length()) > wall.thickness;
    return has_inside ? std::optional{wall} : std::nullopt;
}

}  // namespace smartmaze
