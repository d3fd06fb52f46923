#include "view/canvas/small_cell_painter.hpp"

#include <algorithm>
#include <cmath>

#include "view/painting/maze_painter.hpp"

namespace smartmaze {

bool paint_small_cells(Raster& raster, const Maze& maze, const Appearance& appearance,
                       Placement placement) {
    constexpr double widest_wall = 3;
    const double wall = MazePainter::wall_width(appearance, placement.scale);
    const bool is_fine = placement.scale <= 14 && wall <= widest_wall &&
                         placement.scale == std::floor(placement.scale);
    if (!is_fine || appearance.style != Style::walls || !maze.grid.is_flat_squares() ||
        !maze.cut.empty())
        return false;

    const auto pitch = static_cast<int>(placement.scale);
    const auto thickness = static_cast<int>(wall);
    const auto left = static_cast<int>(std::lround(placement.origin.x - wall / 2));
    const auto top = static_cast<int>(std::lround(placement.origin.y - wall / 2));
    const auto fill = [&](int x, int y, int width, int height) {
        for (int row = std::max(y, 0); row < std::min(y + height, raster.height()); ++row) {
            for (int column = std::max(x, 0); column < std::min(x + width, raster.width());
                 ++column)
                raster.at(column, row) = appearance.palette.wall;
        }
    };

    // From each post, the wall that runs right and the wall that runs down.
    const int columns = maze.grid.width();
    const int rows = maze.grid.height();
    for (int y = std::max(0, -top / pitch - 2);
         y <= std::min(rows, (raster.height() - top) / pitch); ++y) {
        for (int x = std::max(0, -left / pitch - 2);
             x <= std::min(columns, (raster.width() - left) / pitch); ++x) {
            const auto cell = static_cast<Cell>(y * columns + x);
            const bool runs_right =
                x < columns &&
                (y == 0 || y == rows ||
                 !maze.passages.contains(Square::below(cell - static_cast<Cell>(columns))));
            const bool runs_down =
                y < rows &&
                (x == 0 || x == columns || !maze.passages.contains(Square::right_of(cell - 1)));
            if (runs_right) fill(left + x * pitch, top + y * pitch, pitch + thickness, thickness);
            if (runs_down) fill(left + x * pitch, top + y * pitch, thickness, pitch + thickness);
        }
    }
    return true;
}

}  // namespace smartmaze
