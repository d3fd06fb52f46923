#include "model/formats/end_gaps.hpp"

namespace smartmaze {

std::optional<Side> gap_for_end(const Maze& maze, Cell end) {
    constexpr double narrowest_gap = 0.45;
    const auto is_free = [&](Position place) {
        const auto cell = maze.grid.cell_under(place);
        return !cell || maze.cut.contains(*cell);
    };
    const auto outward_lean = [&](const Side& side) {
        return end == maze.start ? side.inward().y : -side.inward().y;
    };

    std::optional<Side> best;
    for (const Side& side : maze.grid.sides(end)) {
        const bool is_border =
            side.link ? maze.cut.contains(side.link->to) : side.kind != Side::Kind::fixed_wall;
        if (is_border && length_of(side.to - side.from) >= narrowest_gap &&
            is_free(side.middle() - side.inward() * 0.5) &&
            is_free(side.middle() - side.inward() * 1.2) &&
            (!best || outward_lean(side) > outward_lean(*best)))
            best = side;
    }
    return best;
}

}  // namespace smartmaze
