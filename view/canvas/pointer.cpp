#include "view/canvas/pointer.hpp"

#include <cmath>

namespace smartmaze {
namespace {

double distance(Position a, Position b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

}  // namespace

std::optional<Click> click_at(const Grid& grid, Position place) {
    const auto cell = cell_under(grid, place);
    if (!cell) return std::nullopt;

    Click click{*cell, std::nullopt};
    double nearest = 0.25;
    for (const Side& side : Sides{grid, *cell}) {
        if (const double gap = distance_to_line(place, side.from, side.to); gap < nearest) {
            nearest = gap;
            click.wall = side.link;
        }
    }
    return click;
}

std::vector<DragPen> PenDrag::move_to(Position place) {
    std::vector<DragPen> found;
    const int steps = static_cast<int>(std::min(distance(last_, place) * 10, 1e5)) + 1;
    for (int i = 1; i <= steps; ++i) visit(last_ + (place - last_) * (1.0 * i / steps), found);
    last_ = place;
    return found;
}

void PenDrag::visit(Position place, std::vector<DragPen>& found) {
    const auto cell = cell_under(grid_, place);
    if (!cell) return;

    if (along_walls_) {
        for (const Side& side : Sides{grid_, *cell}) {
            const bool is_near = distance(place, (side.from + side.to) * 0.5) < 0.25;
            if (is_near && side.link && side.link->edge != last_edge_)
                add(*cell, *side.link, found);
        }
        return;
    }
    // Past a corner the two cells do not touch, so the pen goes by a cell that touches both.
    while (cell_ && cell_ != cell) {
        const Link link = std::ranges::min(grid_.links(*cell_), {}, [&](Link way) {
            return distance(grid_.centre(way.to), grid_.centre(*cell));
        });
        add(*cell_, link, found);
        cell_ = link.to;
    }
    cell_ = cell;
}

void PenDrag::add(Cell from, Link link, std::vector<DragPen>& found) {
    found.push_back({from, link, !last_edge_});
    last_edge_ = link.edge;
}

}  // namespace smartmaze
