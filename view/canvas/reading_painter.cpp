#include "view/canvas/reading_painter.hpp"

#include "model/limits.hpp"
#include "model/solve/route.hpp"
#include "view/canvas/backdrop_painter.hpp"
#include "view/painting/symbols.hpp"

namespace smartmaze {

namespace {

// The picture is whatever it is, so these are not the theme's. Each has a white rim.
constexpr Colour read_wall = Colour::of(0xC2007A);
constexpr Colour read_route = Colour::of(0x0050E0);
constexpr Colour read_start = Colour::of(0x007A33);
constexpr Colour read_goal = Colour::of(0xC43A00);
constexpr Colour read_rim = Colour::of(0xFFFFFF);

void paint_frame(Raster& raster, Area area, double width, Colour colour) {
    const std::array corners{area.least, Position{area.most.x, area.least.y}, area.most,
                             Position{area.least.x, area.most.y}};
    for (const auto& [stroke, ink] : {std::pair{width + 2, read_rim}, {width, colour}}) {
        for (std::size_t i = 0; i < corners.size(); ++i)
            raster.line(corners.at(i), corners.at((i + 1) % 4), stroke, ink);
    }
}

}  // namespace

Area fitted_area(const DecodedPicture& picture, Position view) {
    const Position size{1.0 * picture.width, 1.0 * picture.height};
    const Position half = size * (std::min(view.x / size.x, view.y / size.y) / 2);
    return {view * 0.5 - half, view * 0.5 + half};
}

void paint_reading(Raster& raster, const PictureCheck& check, Area crop, Cell chosen) {
    const Maze& maze = check.document.maze;
    const Area shown = fitted_area(check.picture, {1.0 * raster.width(), 1.0 * raster.height()});
    const Homography to_view = Homography::between(whole_picture, shown);
    const Homography place = check.document.to_picture.value().then(to_view);
    const auto centre = [&](Cell cell) { return place(maze.grid.centre(cell)); };
    const double cell_size =
        length_of(place(maze.grid.centre(chosen) + Position{1, 0}) - centre(chosen));
    const double line = std::clamp(cell_size / 12, 1.0, 3.0);
    const double mark = std::clamp(cell_size * 0.45, 7.0, 14.0);
    paint_picture(raster, check.picture, shown, 150);
    raster.disc(centre(chosen), mark + 8, Colour::of(0xFFD84D));

    // In a larger maze the cells are far smaller than a pixel.
    if (maze.grid.cell_count() <= limits::stored_cells) {
        for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
            if (maze.cut.contains(cell)) continue;
            for (const Side& side : maze.grid.sides(cell)) {
                if (!side.link || !maze.is_open(*side.link))
                    raster.line(place(side.from), place(side.to), line, read_wall);
            }
        }
        const Route route = solve(maze);
        for (std::size_t i = 1; i < route.size(); ++i)
            raster.line(centre(route[i - 1]), centre(route[i]), line * 2, read_route);
    }

    raster.disc(centre(maze.start), mark + 2, read_rim);
    raster.disc(centre(maze.start), mark, read_start);
    raster.disc(centre(maze.start), mark / 2, read_rim);
    for (const Cell goal : maze.goals) {
        raster.disc(centre(goal), mark + 3, read_rim);
        paint_star(raster, centre(goal), mark + 2, read_goal);
    }

    if (crop.least != whole_picture.least || crop.most != whole_picture.most)
        paint_frame(raster, {to_view(crop.least), to_view(crop.most)}, 2, {});
}

}  // namespace smartmaze
