#include <algorithm>

#include "view/painting/maze_painter.hpp"
#include "view/painting/piece_figures.hpp"
#include "view/painting/symbols.hpp"

namespace smartmaze {

void MazePainter::ends() {
    const double width = std::max(1.0, room() * 0.24);
    const double radius = room() * 0.82;
    ring(centre_of(maze_.start), radius, width, palette_.start);

    // The corners of a frame have to fit in cells that are not square too.
    const bool has_corners = maze_.grid.traits().has_right_angles && style_ == Style::walls;
    const double frame = radius * (has_corners ? 0.92 : 0.8);
    for (const Cell goal : maze_.goals) {
        const auto square = [&](double half, Colour colour) {
            const Position centre = centre_of(goal);
            surface_.polygon(
                std::array{centre + Position{-half, -half}, centre + Position{half, -half},
                           centre + Position{half, half}, centre + Position{-half, half}},
                colour);
        };
        square(frame, palette_.goal);
        square(std::max(0.0, frame - width), palette_.background);
    }
}

void MazePainter::pieces() {
    for (const auto& [cell, piece] : maze_.pieces)
        PieceFigure::of(maze_.grid, cell, piece)
            .paint(Sketch{surface_, centre_of(cell), room() * 0.9}.as_in(appearance_));
}

void MazePainter::floors(const BitSet& solution, const CellTest& is_seen) {
    const Grid& grid = maze_.grid;
    if (grid.floors() == 1) return;

    for_each_cell([&](Cell cell) {
        const Links exits = maze_.exits(cell);
        const auto up = exits.towards(Direction::stairs_up);
        const auto down = exits.towards(Direction::stairs_down);
        if ((!up && !down) || !is_seen(cell)) return;

        const bool is_taken =
            (up && solution.contains(up->edge)) || (down && solution.contains(down->edge));
        const bool is_inside_mark = cell == maze_.start || maze_.is_goal(cell);
        if (!is_inside_mark) surface_.disc(centre_of(cell), room(), palette_.background);
        StairsSign{up.has_value(), down.has_value()}.paint(
            surface_, centre_of(cell), room() * (is_inside_mark ? 0.5 : 0.85),
            is_taken ? palette_.goal : palette_.wall, palette_.background);
    });

    for (int floor = 1; floor <= grid.floors(); ++floor) {
        const Position above{grid.floor_extent().x / 2, -grid.gap() * 0.45};
        paint_number(surface_, floor, placement_(grid.origin(floor) + above),
                     grid.gap() * 0.42 * placement_.scale, palette_.wall);
    }
}

void MazePainter::ring(Position centre, double radius, double width, Colour colour) {
    surface_.disc(centre, radius, colour);
    surface_.disc(centre, std::max(0.0, radius - width), palette_.background);
}

void MazePainter::star(Position centre, double radius, Colour colour) {
    paint_star(surface_, centre, radius, colour);
}

}  // namespace smartmaze
