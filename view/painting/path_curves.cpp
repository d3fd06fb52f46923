#include "view/painting/path_curves.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

struct Door {
    Position middle;
    Position inward;
};

/// The sides of a cell whose edges pass a test.
class Doors {
public:
    Doors(const Grid& grid, Cell cell, const EdgeTest& is_used) {
        // Most cells have no trail, and their links tell that sooner than their sides.
        if (std::ranges::none_of(grid.links(cell), is_used, &Link::edge)) return;
        for (const Side& side : grid.sides(cell)) {
            if (!side.link || !is_used(side.link->edge)) continue;
            doors_[size_++] = {side.middle(), side.inward()};
        }
    }

    std::size_t size() const { return size_; }
    const Door& operator[](std::size_t index) const { return doors_[index]; }

private:
    std::array<Door, Sides::most> doors_{};
    std::size_t size_ = 0;
};

std::array<Curve, 2> bend(const Door& a, const Door& b) {
    return meeting(a.middle, a.inward, b.middle, b.inward);
}

/// Most bends are one arc or one line, which is half the painting.
void visit_bend(const Door& a, const Door& b, const std::function<void(const Curve&)>& visit) {
    constexpr double rounding = 1e-6;
    if (std::abs(dot(a.inward + b.inward, b.middle - a.middle)) < rounding &&
        std::abs(cross(a.inward - b.inward, b.middle - a.middle)) < rounding) {
        return visit(Curve::leaving(a.middle, a.inward, b.middle));
    }
    for (const Curve& half : bend(a, b)) visit(half);
}

Doors open_doors(const Maze& maze, Cell cell) {
    return {maze.grid, cell, [&](Edge edge) { return maze.passages.contains(edge); }};
}

}  // namespace

void for_each_path_curve(const Maze& maze, Cell cell, Style style, const EdgeTest& is_used,
                         const std::function<void(const Curve&)>& visit) {
    if (maze.grid.is_traced()) {
        // The picture's corridor runs from centre to centre, wherever the middle of a side may be.
        const Position centre = maze.grid.centre(cell);
        for (const Link link : maze.grid.links(cell)) {
            if (is_used(link.edge) && !is_stairs(link.direction))
                visit({centre, (centre + maze.grid.centre(link.to)) * 0.5});
        }
        return;
    }
    const Doors doors{maze.grid, cell, is_used};
    if (doors.size() == 0) return;

    // A ring's doors do not all face its cells' centres, so a line by way of those would zigzag.
    const bool is_curved = doors.size() == 2 && maze.grid.traits().has_curved_corridors;
    const bool flows = doors.size() > 1 && style == Style::flowing;
    if ((flows || is_curved) && !is_chamber(maze, cell)) {
        for (std::size_t a = 0; a < doors.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) visit_bend(doors[a], doors[b], visit);
        }
        return;
    }
    const Position end = walker_position(maze, cell, style);
    for (std::size_t i = 0; i < doors.size(); ++i)
        visit(Curve::leaving(doors[i].middle, doors[i].inward, end));
}

std::vector<Position> dots_along(const Curve& curve) {
    constexpr double spacing = 0.46;
    const double count = std::max(1.0, std::round(length_of(curve.to - curve.from) / spacing));
    std::vector<Position> dots;
    dots.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) dots.push_back(curve.at((i + 0.5) / count));
    return dots;
}

bool is_chamber(const Maze& maze, Cell cell) {
    if (cell == maze.start || maze.is_goal(cell)) return true;
    return maze.grid.floors() > 1 &&
           std::ranges::any_of(maze.exits(cell), is_stairs, &Link::direction);
}

Position walker_position(const Maze& maze, Cell cell, Style style) {
    if (style == Style::flowing && !is_chamber(maze, cell)) {
        const Doors doors = open_doors(maze, cell);
        if (doors.size() == 2) return bend(doors[0], doors[1])[0].to;
    }
    return maze.grid.centre(cell);
}

}  // namespace smartmaze
