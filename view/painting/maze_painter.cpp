#include "view/painting/maze_painter.hpp"

#include <algorithm>
#include <cmath>

#include "model/formats/format.hpp"

namespace smartmaze {
namespace {

/// The highest side of the cell that is on the grid's own border, or the lowest.
std::optional<Side> outer_side(const Grid& grid, Cell cell, bool lowest) {
    constexpr double narrowest_gap = 0.45;
    std::optional<Side> found;
    for (const Side& side : grid.sides(cell)) {
        if (side.link || side.kind == Side::Kind::fixed_wall ||
            length_of(side.to - side.from) < narrowest_gap)
            continue;
        const double drop = found ? side.middle().y - found->middle().y : 0;
        if (!found || (lowest ? drop > 0 : drop < 0)) found = side;
    }
    return found;
}

}  // namespace

MazePainter::MazePainter(Surface& surface, const Maze& maze, const Appearance& appearance,
                         Placement placement, Area area, Progress& progress)
    : surface_{surface}, maze_{maze}, appearance_{appearance}, palette_{appearance.palette},
      placement_{placement}, area_{area}, style_{style_for(maze.grid, appearance.style)},
      progress_{progress}, wall_width_{wall_width(
                               appearance, placement.scale * maze.grid.traits().door_width)} {}

double MazePainter::wall_width(const Appearance& appearance, double scale) {
    return std::max(1.0, std::floor(scale * appearance.wall_share() + 0.01));
}

Placement MazePainter::on_pixels(Placement placement, const Appearance& appearance) {
    const double half = std::fmod(wall_width(appearance, placement.scale), 2) / 2;
    return {placement.scale,
            {std::floor(placement.origin.x) + half, std::floor(placement.origin.y) + half}};
}

void MazePainter::puzzle(const BitSet& solution_edges) {
    open_gaps();
    progress_.begin(std::uint64_t{maze_.grid.cell_count()} * 3);
    cut_cells();
    ribbons();
    pieces();
    solution(solution_edges);
    walls();
    ends();
    floors(solution_edges);
}

void MazePainter::open_gaps() {
    const Cell goal = maze_.goals.front();
    const auto way_in = outer_side(maze_.grid, maze_.start, false);
    const auto way_out =
        maze_.goals.size() == 1 ? outer_side(maze_.grid, goal, true) : std::nullopt;

    // In a picture that is opened again, a lone gap could be either end.
    if (can_read_picture_of(maze_.grid) && !(way_in && way_out)) return;
    if (way_in) gaps_.push_back({maze_.start, *way_in});
    if (way_out) gaps_.push_back({goal, *way_out});
}

void MazePainter::cells(const CellTest& is_filled, Colour colour, double rim) {
    constexpr double tolerance = 0.1;
    std::vector<Position> corners;
    std::vector<Curve> outline;
    maze_.grid.for_each_cell_in(area_, [&](Cell cell) {
        if (!is_filled(cell)) return;
        corners.clear();
        for (const Side& side : maze_.grid.sides(cell)) {
            placement_.of(side).trace(tolerance, corners);
            if (!side.link || !is_filled(side.link->to)) outline.push_back(placement_.of(side));
        }
        surface_.tile(corners, colour);
    });
    // Tiles have hard edges, which the rim smooths.
    for (const Curve& curve : outline) surface_.stroke(curve, rim, colour);
}

void MazePainter::cut_cells() {
    if (maze_.cut.empty() || style_ == Style::flowing) return;
    cells([&](Cell cell) { return maze_.cut.contains(cell); },
          mix(palette_.background, palette_.wall, 0.18));
}

void MazePainter::ribbons() {
    if (style_ != Style::flowing) return;
    cells([&](Cell cell) { return !maze_.cut.contains(cell); }, palette_.wall, wall_width_);

    double width = std::min(placement_.scale * 0.62, room() * 1.7) * maze_.grid.traits().door_width;
    // Keep straight ribbons a whole number of pixels from the walls, so that their edges are crisp.
    if (maze_.grid.traits().has_right_angles) width = 2 * (room() - std::round(room() - width / 2));

    const EdgeTest is_open = [&](Edge edge) { return maze_.passages.contains(edge); };
    for_each_cell([&](Cell cell) {
        bool has_curve = false;
        for_each_path_curve(maze_, cell, style_, is_open, [&](const Curve& curve) {
            surface_.stroke(placement_.of(curve), width, palette_.background);
            has_curve = true;
        });
        if (is_chamber(maze_, cell)) {
            surface_.disc(centre_of(cell), room(), palette_.background);
        } else if (!has_curve) {
            surface_.disc(centre_of(cell), width / 2, palette_.background);
        }
    });

    bridges(width);

    for (const auto& [cell, side] : gaps_) {
        const Position mouth = placement_(side.middle()) - side.inward() * (wall_width_ / 2);
        surface_.line(centre_of(cell), mouth, width, palette_.background);
    }
}

/// A tunnel's ribbon runs up to a dark edge on each side of the bridge's.
void MazePainter::bridges(double ribbon_width) {
    const double edge = std::max(1.0, std::round(placement_.scale * 0.1));
    for_each_bridge([&](Cell cell, Position along, Link tunnel) {
        const Position middle = placement_(maze_.grid.centre(cell));
        const auto band = [&](Position way, double half_length, double half_width, Colour colour) {
            const Position ahead = way * half_length;
            const Position aside = right_of(way) * half_width;
            surface_.polygon(std::array{middle - ahead - aside, middle + ahead - aside,
                                        middle + ahead + aside, middle - ahead + aside},
                             colour);
        };
        if (!maze_.is_open(tunnel)) return;
        band(right_of(along), placement_.scale / 2, ribbon_width / 2, palette_.background);
        band(along, placement_.scale / 2, ribbon_width / 2 + edge, palette_.wall);
        for_each_path_curve(
            maze_, cell, style_, [&](Edge each) { return maze_.passages.contains(each); },
            [&](const Curve& curve) {
                surface_.stroke(placement_.of(curve), ribbon_width, palette_.background);
            });
    });
}

void MazePainter::tunnels() {
    for_each_bridge([&](Cell cell, Position along, Link tunnel) {
        for (int dot = -3; dot <= 3 && maze_.is_open(tunnel); ++dot)
            surface_.disc(placement_(maze_.grid.centre(cell) + right_of(along) * (dot * 0.24)),
                          std::max(1.0, placement_.scale / 18), palette_.wall);
    });
}

void MazePainter::for_each_bridge(const std::function<void(Cell, Position, Link)>& visit) const {
    const Grid& grid = maze_.grid;
    if (!grid.is_woven()) return;
    grid.for_each_cell_in(area_, [&](Cell cell) {
        const auto bridge = grid.crossings().find(cell);
        if (bridge == grid.crossings().end() || maze_.cut.contains(cell)) return;
        const bool is_across = bridge->second == BridgeAxis::across;
        const Cell step = is_across ? static_cast<Cell>(grid.width()) : 1;
        visit(cell, is_across ? Position{1, 0} : Position{0, 1},
              grid.links(cell - step).to(cell + step).value());
    });
}

void MazePainter::walls() {
    if (style_ != Style::walls) return;
    for_each_cell([&](Cell cell) {
        for (const Side& side : maze_.grid.sides(cell)) {
            const bool is_wall = is_on_border(side)
                                     ? !is_gap(side)
                                     : side.link->to > cell && !maze_.is_open(*side.link);
            if (is_wall) surface_.stroke(placement_.of(side), wall_width_, palette_.wall);
        }
    });
}

void MazePainter::inner_walls(const EdgeTest& is_shown, Colour colour, double thickness) {
    const double width = std::max(1.0, wall_width_ * thickness);
    for_each_cell([&](Cell cell) {
        for (const Side& side : maze_.grid.sides(cell)) {
            if (is_on_border(side) || side.link->to < cell || !is_shown(side.link->edge)) continue;
            surface_.stroke(placement_.of(side), width, colour);
        }
    });
}

void MazePainter::fixed_walls(const CellTest& is_shown, Colour colour, double thickness) {
    if (maze_.grid.stored_cells() == nullptr) return;
    for_each_cell([&](Cell cell) {
        for (const Side& side : maze_.grid.sides(cell)) {
            if (side.kind == Side::Kind::fixed_wall && is_shown(cell))
                surface_.stroke(placement_.of(side), std::max(1.0, wall_width_ * thickness),
                                colour);
        }
    });
}

void MazePainter::border() {
    for_each_cell([&](Cell cell) {
        for (const Side& side : maze_.grid.sides(cell)) {
            if (is_on_border(side) && side.kind != Side::Kind::fixed_wall)
                surface_.stroke(placement_.of(side), wall_width_, palette_.wall);
        }
    });
}

void MazePainter::trail(const EdgeTest& is_shown, Colour colour, double thickness) {
    const double width = std::max(1.0, room() * 0.7 * maze_.grid.traits().door_width * thickness);
    for_each_cell([&](Cell cell) {
        if (std::ranges::none_of(maze_.grid.links(cell), is_shown, &Link::edge)) return;
        for_each_path_curve(maze_, cell, style_, is_shown, [&](const Curve& curve) {
            surface_.stroke(placement_.of(curve), width, colour);
        });
    });
}

void MazePainter::solution(const BitSet& edges, double rim) {
    if (edges.empty()) return;
    const double radius = std::max(
        1.0, std::min(room() * 0.4, placement_.scale * 0.15) * maze_.grid.traits().door_width);
    const EdgeTest is_on_route = [&](Edge edge) { return edges.contains(edge); };
    std::vector<Position> dots;
    for_each_cell([&](Cell cell) {
        if (std::ranges::none_of(maze_.grid.links(cell), is_on_route, &Link::edge)) return;
        for_each_path_curve(maze_, cell, style_, is_on_route, [&](const Curve& curve) {
            std::ranges::transform(dots_along(curve), std::back_inserter(dots), placement_);
        });
    });

    // All rims go first. Otherwise one could cut into the next dot, in an order of cells that
    // depends on the area, and a partial repaint would differ from a whole one.
    for (std::size_t i = 0; rim > 0 && i < dots.size(); ++i)
        surface_.disc(dots[i], radius + rim, palette_.background);
    for (const Position dot : dots) surface_.disc(dot, radius, palette_.goal);
}

bool MazePainter::is_on_border(const Side& side) const {
    return !side.link || maze_.cut.contains(side.link->to);
}

bool MazePainter::is_gap(const Side& side) const {
    return std::ranges::any_of(gaps_, [&](const Gap& gap) {
        return gap.side.from == side.from && gap.side.to == side.to;
    });
}

}  // namespace smartmaze
