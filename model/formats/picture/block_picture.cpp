#include "model/formats/picture/block_picture.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {
namespace {

/// Places near the two sides of a block and in its middle, along one axis.
std::array<double, 3> probes_in(Span span, int count, int index) {
    const double size = span.length() / count;
    const double middle = span.begin + (index + 0.5) * size;
    const double inset = size < 3 ? 0.55 : std::max(1.0, size * 0.3);
    const double reach = std::max(0.0, size / 2 - inset);
    return {middle - reach, middle, middle + reach};
}

std::optional<bool> is_solid(const Ink& ink, const std::array<double, 3>& xs,
                             const std::array<double, 3>& ys) {
    const double middle = ink.strength(xs[1], ys[1]);
    const bool solid = middle >= ink.threshold();

    // A single pixel cannot be partly inked, but it can be grey, as in a photograph.
    if (xs.front() == xs.back() && std::abs(middle - half_inked) < 0.2) return std::nullopt;
    // Blur rounds a block's corners, so they are left alone.
    for (const double side : {ink.strength(xs[0], ys[1]), ink.strength(xs[2], ys[1]),
                              ink.strength(xs[1], ys[0]), ink.strength(xs[1], ys[2])}) {
        if ((side >= ink.threshold()) != solid) return std::nullopt;
    }
    return solid;
}

/// A maze has a border, a fair share of wall spread all over, and few walls that meet only at
/// their corners.
bool is_like_a_maze(const BlockGrid& blocks) {
    double gaps = 0;
    double inner_walls = 0;
    double faces = 0;
    double corner_meetings = 0;
    for (int y = 0; y < blocks.height(); ++y) {
        for (int x = 0; x < blocks.width(); ++x) {
            const bool solid = blocks.is_solid(x, y);
            if (x == 0 || y == 0 || x == blocks.width() - 1 || y == blocks.height() - 1) {
                gaps += solid ? 0 : 1;
                continue;
            }
            if (solid) ++inner_walls;
            if (blocks.is_solid(x - 1, y) != solid || blocks.is_solid(x, y - 1) != solid) ++faces;
            if (blocks.is_solid(x - 1, y - 1) == solid && blocks.is_solid(x - 1, y) != solid &&
                blocks.is_solid(x, y - 1) != solid) {
                ++corner_meetings;
            }
        }
    }
    const double inside = (blocks.width() - 2.0) * (blocks.height() - 2.0);
    return gaps <= (blocks.width() + blocks.height()) / 4.0 && inner_walls >= inside * 0.2 &&
           inner_walls <= inside * 0.7 && faces >= inside * 0.2 &&
           corner_meetings <= 2 + inner_walls * 0.12;
}

}  // namespace

std::optional<BlockGrid> trace_blocks(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                      SearchBudget& budget) {
    const auto read = [&](auto take) {
        return budget.all_of(columns, rows, [&](int x, int y) {
            const auto solid =
                is_solid(ink, probes_in(wall.x, columns, x), probes_in(wall.y, rows, y));
            if (solid) take(x, y, *solid);
            return solid.has_value();
        });
    };
    // Most grids that are tried are wrong, so the memory is spent only on a second reading.
    if (!read([](int, int, bool) {})) return std::nullopt;

    auto blocks =
        BlockGrid::make(static_cast<std::size_t>(columns), static_cast<std::size_t>(rows));
    const auto take = [&](int x, int y, bool solid) { blocks->set(x, y, solid); };
    if (!blocks || !read(take) || !is_like_a_maze(*blocks)) return std::nullopt;
    return *std::move(blocks);
}

}  // namespace smartmaze
