#include "view/canvas/overview_painter.hpp"

#include "model/topology/grid.hpp"
#include "view/canvas/marker_painter.hpp"

namespace smartmaze {
namespace {

constexpr int inset = 8;

void shade(Raster& raster, const GameState& state, Placement placement) {
    constexpr int block = 2;
    const Maze& maze = state.maze();
    const Palette palette = state.appearance().palette;
    const Grid& grid = maze.grid;
    const Edge edges_per_cell = grid.edges_per_cell;
    const bool is_foggy = state.run().is_in_fog();

    // Two of a cell's own edges look the same as all its exits, for a fraction of the work.
    std::array<Colour, 3> by_exits;
    for (std::size_t exits = 0; exits < by_exits.size(); ++exits) {
        by_exits[exits] =
            mix(palette.background, palette.wall, 0.36 - 0.12 * static_cast<double>(exits));
    }

    for (int y = 0; y + block <= raster.height(); y += block) {
        for (int x = 0; x + block <= raster.width(); x += block) {
            const auto cell = grid.cell_under(placement.in_maze({x + 1.0, y + 1.0}));
            if (!cell || maze.cut.contains(*cell)) continue;
            const auto is_open = [&](Edge n) {
                return static_cast<std::size_t>(maze.passages.contains(*cell * edges_per_cell + n));
            };
            const Colour colour =
                by_exits[is_foggy && state.run().is_fogged(*cell) ? 0 : is_open(0) + is_open(1)];
            for (int i = 0; i < block * block; ++i)
                raster.at(x + i % block, y + i / block) = colour;
        }
    }
}

/// A dot for each cell, or for an even sample of a great many.
void scatter(Raster& raster, const Grid& grid, Placement placement, const std::vector<Cell>& cells,
             Colour colour) {
    const auto most_dots = static_cast<std::size_t>(raster.width()) * 2 + 1;
    for (std::size_t i = 0; i < cells.size(); i += cells.size() / most_dots + 1)
        raster.disc(placement(grid.centre(cells[i])), 1.2, colour);
}

void outline(Raster& raster, Position least, Position most, Colour colour) {
    const std::array corners{least, Position{most.x, least.y}, most, Position{least.x, most.y}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        raster.line(corners[i], corners[(i + 1) % corners.size()], 1.5, colour);
}

}  // namespace

void paint_overview(Raster& raster, const GameState& state, Placement placement) {
    const Grid& grid = state.maze().grid;
    const Palette palette = state.appearance().palette;
    shade(raster, state, placement);
    if (state.settings().get<bool>(Setting::trail)) {
        for (const End end : {End::start, End::goal})
            scatter(raster, grid, placement, state.run().walker(end).visited(), palette.trail);
    }
    if (state.play.shows_solution)
        scatter(raster, grid, placement, state.play.solution, palette.goal);
}

std::optional<Inset> minimap_of(const GameState& state, Placement view, int width, int height) {
    const Grid& grid = state.maze().grid;
    const Palette palette = state.appearance().palette;
    const Position screen{static_cast<double>(width), static_cast<double>(height)};
    const double scale =
        std::min(screen.x, screen.y) / 5 / std::max(grid.extent().x, grid.extent().y);
    const Position size = grid.extent() * scale + Position{2 * inset, 2 * inset};

    Raster map{static_cast<int>(size.x), static_cast<int>(size.y), palette.background};
    const Placement placement{scale, {inset, inset}};
    paint_overview(map, state, placement);
    outline(map, placement(view.in_maze({})), placement(view.in_maze(screen)), palette.wall);
    const Position goal = placement(grid.centre(state.maze().goals.front()));
    outline(map, goal - Position{3, 3}, goal + Position{3, 3}, palette.goal);
    for (const Rival rival : state.rivals())
        map.disc(placement(grid.centre(rival.cell)), 3, rival_colour(palette, rival.colour));
    map.disc(placement(grid.centre(state.focus())), 3.5, palette.start);

    // At the top right, unless the player is there.
    const Position focus = view(grid.centre(state.focus()));
    const bool is_in_the_way = focus.x > screen.x - 2 * size.x && focus.y < 2 * size.y;
    return inset_of(std::move(map), palette.wall, is_in_the_way, width, height);
}

std::optional<Inset> inset_of(Raster map, Colour frame, bool at_left, int width, int height) {
    if (map.width() + 2 * inset > width || map.height() + 2 * inset > height) return std::nullopt;

    outline(map, {0.5, 0.5}, {map.width() - 0.5, map.height() - 0.5}, frame);
    const int left = at_left ? inset : width - map.width() - inset;
    return Inset{std::move(map), left, inset};
}

}  // namespace smartmaze
