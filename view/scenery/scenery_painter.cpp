#include "view/scenery/scenery_painter.hpp"

#include "view/painting/maze_painter.hpp"
#include "view/painting/piece_figures.hpp"
#include "view/scenery/scenery.hpp"

namespace smartmaze {

namespace {

Seed seed_at(Position place) {
    return static_cast<Seed>(std::lround(place.x * 16) * 7919 + std::lround(place.y * 16) +
                             1'000'000);
}

bool is_clear_of(const Grid& grid, Position place, double reach) {
    for (int angle = 0; angle < 360; angle += 45) {
        if (grid.cell_under(place + unit_towards(angle) * reach)) return false;
    }
    // The floors' numbers stand above them.
    return grid.floors() == 1 || place.y > 0 || place.y < -grid.gap();
}

void paint_props(const Sketch& land, const Grid& grid, const Scenery& scenery, Area area) {
    constexpr double spacing = 0.7;
    const auto index = [](double coordinate) {
        return static_cast<int>(std::floor(coordinate / spacing));
    };
    for (int row = index(area.least.y); row <= index(area.most.y); ++row) {
        for (int column = index(area.least.x); column <= index(area.most.x); ++column) {
            const Position slot = Position{column + 0.5 * (row % 2), row + 0.4} * spacing;
            Random random{seed_at(slot)};
            const Position place = slot + scattered(random, 0.14);
            const double size = between(random, 0.22, 0.32);
            if (random.below(4) != 0 && is_clear_of(grid, place, size + 0.08))
                scenery.paint_prop(land.at(place, size), random);
        }
    }
}

std::vector<Curve> walls_in(const Maze& maze, Area area) {
    std::vector<Curve> walls;
    maze.grid.for_each_cell_in(area, [&](Cell cell) {
        for (const Side& side : maze.grid.sides(cell)) {
            if (!side.link || (side.link->to > cell && !maze.is_open(*side.link)))
                walls.push_back(side);
        }
    });
    return walls;
}

}  // namespace

void paint_scenery(Raster& raster, const Maze& maze, World world, Placement placement) {
    const Scenery& scenery = scenery_of(world);
    const Palette palette = spec_of(world).palette;
    const Area area = area_in_view(raster, placement);
    const Sketch land{raster, placement.origin, placement.scale};

    for (int y = 0; y < raster.height(); ++y) raster.fill_row(y, scenery.ground);
    paint_props(land, maze.grid, scenery, area);

    MazePainter{raster, maze, {palette}, placement, area}.cells([](Cell) { return true; },
                                                                palette.background);
    maze.grid.for_each_cell_in(area, [&](Cell cell) {
        Random random{cell};
        scenery.paint_floor(land.at(maze.grid.centre(cell), 0.5), random, palette.background);
    });

    // Ice lies in whole sheets, under its pieces' figures.
    MazePainter{raster, maze, {palette}, placement, area}.cells(
        [&](Cell cell) { return maze.piece_at(cell) == Piece{PieceKind::ice}; }, ice_colour);

    // A wall's near side shows below its top.
    const std::vector<Curve> walls = walls_in(maze, area);
    for (const auto& [drop, colour] :
         {std::pair{0.045, lighter(palette.wall, -0.4)}, {-0.02, palette.wall}}) {
        for (const Curve& wall : walls) land.at({0, drop}).stroke(wall, scenery_wall_width, colour);
    }
    for (const Curve& wall : walls) {
        Random random{seed_at(wall.middle())};
        scenery.paint_wall_top(land.at({0, -0.02}), random, wall, palette.wall);
    }
}

}  // namespace smartmaze
