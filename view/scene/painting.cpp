#include "view/scene/painting.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {
namespace {

Position middle_of(const Side& side) {
    return (side.from + side.to) * 0.5;
}

}  // namespace

Painting::Painting(Surface& surface, const Maze& maze, const Look& look, Placement placement,
                   Area area, Progress& progress)
    : surface_{surface},
      maze_{maze},
      palette_{look.palette},
      placement_{placement},
      area_{area},
      progress_{progress},
      wall_width_{wall_width(look, placement.scale)} {}

double Painting::wall_width(const Look& look, double scale) {
    return std::max(1.0, std::floor(scale * look.wall_share() + 0.01));
}

Placement Painting::on_pixels(Placement placement, const Look& look) {
    const double half = std::fmod(wall_width(look, placement.scale), 2) / 2;
    return {placement.scale,
            {std::floor(placement.origin.x) + half, std::floor(placement.origin.y) + half}};
}

template <class Visit>
void Painting::for_each_cell(Visit visit) {
    for_each_cell_in(maze_.grid, area_, [&](Cell cell) {
        progress_.advance();
        if (!maze_.cut.contains(cell)) visit(cell);
    });
}

void Painting::puzzle(const BitSet& solution_edges) {
    const auto way_in = gap_at(maze_.start, false);
    const auto way_out = gap_at(maze_.goals.front(), true);
    if (way_in && way_out && maze_.goals.size() == 1) gaps_ = {*way_in, *way_out};

    progress_.begin(std::uint64_t{maze_.grid.cell_count()} * 3);
    cut_cells();
    solution(solution_edges);
    walls();
    ends();
}

void Painting::cut_cells() {
    if (maze_.cut.empty()) return;
    const Colour tint = mix(palette_.background, palette_.wall, 0.18);
    std::vector<Position> corners;
    for_each_cell_in(maze_.grid, area_, [&](Cell cell) {
        if (!maze_.cut.contains(cell)) return;
        // A little too large, so that no seam shows between neighbours.
        const double grown = 1 + 1 / placement_.scale;
        const Position centre = centre_of(cell);
        corners.clear();
        for (const Side& side : Sides{maze_.grid, cell}) {
            corners.push_back(centre + (placement_(side.from) - centre) * grown);
        }
        surface_.polygon(corners, tint);
    });
}

void Painting::walls() {
    inner_walls([&](Edge edge) { return !maze_.passages.contains(edge); }, palette_.wall);
    border();
}

void Painting::inner_walls(const EdgeTest& is_shown, Colour colour, double thickness) {
    const double width = std::max(1.0, wall_width_ * thickness);
    for_each_cell([&](Cell cell) {
        for (const Side& side : Sides{maze_.grid, cell}) {
            if (is_on_border(side) || side.link->to < cell || !is_shown(side.link->edge)) continue;
            surface_.line(placement_(side.from), placement_(side.to), width, colour);
        }
    });
}

void Painting::border() {
    for_each_cell([&](Cell cell) {
        for (const Side& side : Sides{maze_.grid, cell}) {
            if (!is_on_border(side) || std::ranges::count(gaps_, middle_of(side)) > 0) continue;
            surface_.line(placement_(side.from), placement_(side.to), wall_width_, palette_.wall);
        }
    });
}

void Painting::track(const EdgeTest& is_shown, Colour colour, double thickness) {
    const double width = std::max(1.0, room() * 0.7 * thickness);
    for_each_cell([&](Cell cell) {
        for (const Link link : maze_.grid.links(cell)) {
            if (link.to < cell || !is_shown(link.edge)) continue;
            surface_.line(centre_of(cell), centre_of(link.to), width, colour);
        }
    });
}

void Painting::solution(const BitSet& edges, double rim) {
    if (edges.empty()) return;
    const double radius = std::max(1.0, std::min(room() * 0.4, placement_.scale * 0.15));
    for_each_cell([&](Cell cell) {
        for (const Link link : maze_.grid.links(cell)) {
            if (!edges.contains(link.edge)) continue;
            const Position centre = centre_of(cell);
            const Position dot = centre + (centre_of(link.to) - centre) * 0.25;
            if (rim > 0) surface_.disc(dot, radius + rim, palette_.background);
            surface_.disc(dot, radius, palette_.goal);
        }
    });
}

void Painting::ends() {
    const double width = std::max(1.0, room() * 0.24);
    const double radius = room() * 0.82;
    ring(centre_of(maze_.start), radius, width, palette_.start);

    for (const Cell goal : maze_.goals) {
        const auto square = [&](double half, Colour colour) {
            const Position centre = centre_of(goal);
            surface_.polygon(
                std::array{centre + Position{-half, -half}, centre + Position{half, -half},
                           centre + Position{half, half}, centre + Position{-half, half}},
                colour);
        };
        square(radius * 0.92, palette_.goal);
        square(std::max(0.0, radius * 0.92 - width), palette_.background);
    }
}

void Painting::ring(Position centre, double radius, double width, Colour colour) {
    surface_.disc(centre, radius, colour);
    surface_.disc(centre, std::max(0.0, radius - width), palette_.background);
}

void Painting::star(Position centre, double radius, Colour colour) {
    std::array<Position, 10> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double reach = i % 2 == 0 ? radius : radius * 0.5;
        corners[i] = centre + unit_towards(static_cast<int>(i) * 36) * reach;
    }
    surface_.polygon(corners, colour);
}

bool Painting::is_on_border(const Side& side) const {
    return !side.link || maze_.cut.contains(side.link->to);
}

/// The highest side of the cell that is on the grid's own border, or the lowest.
std::optional<Position> Painting::gap_at(Cell cell, bool last) const {
    std::optional<Position> gap;
    for (const Side& side : Sides{maze_.grid, cell}) {
        const Position middle = middle_of(side);
        if (!side.link && (!gap || (last ? middle.y > gap->y : middle.y < gap->y))) gap = middle;
    }
    return gap;
}

}  // namespace smartmaze
