#include "view/canvas/mouse_input.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

double distance(Position a, Position b) {
    return length_of(a - b);
}

}  // namespace

std::optional<Click> click_at(const Grid& grid, Position place) {
    const auto cell = grid.cell_under(place);
    if (!cell) return std::nullopt;

    Click click{*cell, std::nullopt, place.y > grid.centre(*cell).y};
    double nearest = 0.25;
    for (const Side& side : grid.sides(*cell)) {
        if (const double gap = side.distance_to(place); gap < nearest) {
            nearest = gap;
            click.wall = side.link;
        }
    }
    return click;
}

std::optional<Click> click_on_stairs(const Grid& grid, Position place) {
    const auto cell = grid.cell_under(place);
    if (!cell) return std::nullopt;

    const auto up = grid.links(*cell).towards(Direction::stairs_up);
    const auto down = grid.links(*cell).towards(Direction::stairs_down);
    if (!up && !down) return std::nullopt;

    const bool is_low = place.y > grid.centre(*cell).y;
    return Click{*cell, down && (is_low || !up) ? down : up, is_low};
}

std::vector<DragPen> PenDrag::move_to(Position place) {
    std::vector<DragPen> found;
    const int steps = static_cast<int>(std::min(distance(last_, place) * 10, 1e5)) + 1;
    for (int i = 1; i <= steps; ++i) visit(last_ + (place - last_) * (1.0 * i / steps), found);
    last_ = place;
    return found;
}

void PenDrag::visit(Position place, std::vector<DragPen>& found) {
    const auto cell = grid_.cell_under(place);
    if (!cell) return;

    if (along_walls_) {
        for (const Side& side : grid_.sides(*cell)) {
            const bool is_near = distance(place, side.middle()) < 0.25;
            if (is_near && side.link && side.link->edge != last_edge_)
                add(*cell, *side.link, found);
        }
        return;
    }
    if (cell_ && grid_.point(*cell_).floor == grid_.point(*cell).floor) approach(*cell, found);
    cell_ = cell;
}

/// Past a corner the two cells do not touch, so the pen goes by the cells round it.
void PenDrag::approach(Cell cell, std::vector<DragPen>& found) {
    const auto way_left = [&](Cell from) {
        return distance(grid_.centre(from), grid_.centre(cell));
    };
    for (Cell from = *cell_; from != cell;) {
        std::optional<Link> best;
        for (const Link link : grid_.links(from)) {
            if (is_stairs(link.direction)) continue;
            if (way_left(link.to) < way_left(best ? best->to : from)) best = link;
        }
        if (!best) return;
        add(from, *best, found);
        from = best->to;
    }
}

void PenDrag::add(Cell from, Link link, std::vector<DragPen>& found) {
    found.push_back({from, link, !last_edge_});
    last_edge_ = link.edge;
}

}  // namespace smartmaze
