#include "view/book/maze_on_page.hpp"

#include "model/formats/end_gaps.hpp"
#include "view/painting/maze_painter.hpp"

namespace smartmaze {

namespace {

using Role = PlacedMaze::Role;

constexpr double units = PageSurface::units_per_millimetre;
constexpr Colour black = 0x000000_rgb;
constexpr Colour white = 0xFFFFFF_rgb;

std::vector<Cell> ends_of(const Maze& maze) {
    std::vector ends{maze.start};
    ends.insert(ends.end(), maze.goals.begin(), maze.goals.end());
    return ends;
}

/// How far a mark outside an opening reaches from the border, in millimetres.
double mark_reach(double cell, Role role) {
    if (role == Role::by_touch) return tactile_clearance + tactile_symbol * 1.5 + tactile_wall;
    return std::clamp(cell * 1.1, role == Role::answer ? 2.5 : 5.0, 10.0);
}

Appearance appearance_for(const PageOptions& options, double cell, Role role) {
    const bool is_flowing = options.style == Style::flowing && role == Role::puzzle;
    const double wall = role == Role::by_touch ? tactile_wall
                        : options.print_style == PrintStyle::large && role == Role::puzzle
                            ? std::min(cell * 0.22, 2.2)
                            : std::clamp(cell * 0.09, 0.25, 1.1);
    const Palette palette = role == Role::by_touch
                                ? Palette{white, black, black, black, black}
                                : Palette{white, black, 0xE8663D_rgb, 0x0E8A3E_rgb, 0xD21F26_rgb};
    return {palette, static_cast<int>(wall / cell * 1000), 1000,
            is_flowing ? Style::flowing : Style::walls, role == Role::by_touch};
}

void paint_arrow(Surface& surface, Position tail, Position tip, Colour colour) {
    const Position along = tip - tail;
    const Position neck = tail + along * 0.45;
    const Position aside = right_of(along);
    surface.polygon(std::array{tail + aside * 0.11, neck + aside * 0.11, neck + aside * 0.32, tip,
                               neck - aside * 0.32, neck - aside * 0.11, tail - aside * 0.11},
                    colour);
}

/// A finger tells a solid disc from a hollow triangle by both shape and texture.
void paint_raised_mark(Surface& surface, Position centre, double radius, bool is_start) {
    if (is_start) return surface.disc(centre, radius, black);
    const double reach = radius - tactile_wall * units / 2;
    for (const int corner : {0, 120, 240})
        surface.line(centre + unit_towards(corner) * reach,
                     centre + unit_towards(corner + 120) * reach, tactile_wall * units, black);
}

}  // namespace

MazeFit fit_maze(const Maze& maze, Position room, Role role) {
    constexpr double largest_cell = 22;
    const Position extent = maze.grid.extent();
    const auto fit_with = [&](double cell) {
        Area bounds{{}, extent * cell};
        const double reach = mark_reach(cell, role);
        for (const Cell end : ends_of(maze)) {
            const auto gap = gap_for_end(maze, end);
            if (!gap) continue;
            const Position tip = gap->middle() * cell - gap->inward() * reach;
            bounds = {{std::min(bounds.least.x, tip.x), std::min(bounds.least.y, tip.y)},
                      {std::max(bounds.most.x, tip.x), std::max(bounds.most.y, tip.y)}};
        }
        return MazeFit{cell, bounds.most - bounds.least, bounds.least * -1};
    };

    // Smaller cells have marks that reach no further, so one correction is enough.
    const MazeFit bare = fit_with(std::min({room.x / extent.x, room.y / extent.y, largest_cell}));
    const Position marks = bare.size - extent * bare.cell;
    return fit_with(std::max(
        0.0, std::min({(room.x - marks.x) / extent.x, (room.y - marks.y) / extent.y, bare.cell})));
}

const BookMaze& cover_maze() {
    static const BookMaze maze = *book_maze_of(
        Document{generate(Maze{*Grid::make(Shape::circle, 8, 8)}, {Algorithm::advanced, 5})});
    return maze;
}

void paint_maze_on_page(Surface& surface, const Book& book, const PlacedMaze& placed) {
    const BookMaze& shown = placed.role == Role::cover ? cover_maze() : book.mazes.at(placed.index);
    const Maze& maze = shown.maze;
    const double cell = placed.placement.scale;
    const Placement placement{cell * units, placed.placement.origin * units};
    Appearance appearance = appearance_for(book.options, cell, placed.role);
    // The flowing style's ground covers half the page, which in black is a lot of ink.
    if (style_for(maze.grid, appearance.style) == Style::flowing &&
        book.options.print_style == PrintStyle::normal)
        appearance.palette.wall = 0x8C8C8C_rgb;
    MazePainter painter{surface, maze, appearance, placement, {{}, maze.grid.extent()}};
    for (const Cell end : ends_of(maze)) {
        if (const auto gap = gap_for_end(maze, end)) painter.leave_open(end, *gap);
    }

    if (shown.shades_cut_cells && placed.role != Role::by_touch) painter.cut_cells();
    painter.ribbons();
    const BitSet route =
        placed.role == Role::answer || placed.role == Role::cover ? shown.solution : BitSet{};
    painter.trail([&](Edge edge) { return route.contains(edge); }, appearance.palette.trail);
    painter.pieces();
    painter.walls();

    const double reach = mark_reach(cell, placed.role) * units;
    for (const Cell end : ends_of(maze)) {
        const bool is_start = end == maze.start;
        const Colour colour = is_start ? appearance.palette.start : appearance.palette.goal;
        const auto gap = gap_for_end(maze, end);
        const auto outside = [&](double distance) {
            return placement(gap.value().middle()) - gap.value().inward() * distance;
        };
        if (placed.role == Role::by_touch) {
            const double room = gap ? HUGE_VAL : painter.room() - tactile_clearance * units;
            const double radius =
                std::clamp(room, tactile_symbol * units / 2, tactile_symbol * units * 0.75);
            paint_raised_mark(surface, gap ? outside(reach - radius) : painter.centre_of(end),
                              radius, is_start);
        } else if (gap) {
            paint_arrow(surface, outside(reach * (is_start ? 1 : 0.2)),
                        outside(reach * (is_start ? 0.2 : 1)), colour);
        } else if (is_start) {
            painter.ring(painter.centre_of(end), painter.room() * 0.72, painter.room() * 0.3,
                         colour);
        } else {
            painter.star(painter.centre_of(end), painter.room() * 0.85, colour);
        }
    }
    painter.floors(route);
}

}  // namespace smartmaze
