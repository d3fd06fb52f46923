#include "view/canvas/heat_map.hpp"

#include <algorithm>

#include "view/painting/maze_painter.hpp"

namespace smartmaze {

Colour heat_colour(std::uint8_t heat) {
    constexpr std::array stops{0xFFF7C2, 0xFDB863, 0xE8603C, 0xA62C6B, 0x55308D};
    if (heat == HeatMap::unreached) return Colour::of(0xC8C8C8);

    const double along = (heat - 1.0) / HeatMap::hottest * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(along);
    return mix(Colour::of(stops[stop]), Colour::of(stops[stop + 1]),
               along - static_cast<double>(stop));
}

void paint_heat_map(Raster& raster, const Maze& maze, const HeatMap& map) {
    const Position view{static_cast<double>(raster.width()), static_cast<double>(raster.height())};
    const Position extent = maze.grid.extent();
    const double scale = std::min({(view.x - 8) / extent.x, (view.y - 8) / extent.y, 48.0});
    const Placement placement{scale, (view - extent * scale) * 0.5};

    for (int y = 0; y < raster.height(); ++y) {
        for (int x = 0; x < raster.width(); ++x) {
            const auto cell = maze.grid.cell_under(placement.in_maze({x + 0.5, y + 0.5}));
            if (cell && !maze.cut.contains(*cell)) raster.at(x, y) = heat_colour(map.heat[*cell]);
        }
    }
    if (scale < 4) return;

    Appearance appearance;
    appearance.palette.wall = Colour::of(0x101018);
    appearance.wall_thickness = 2;
    MazePainter painting{raster, maze, appearance, placement, {{}, extent}};
    painting.walls();
    painting.ends();
    painting.floors();
}

}  // namespace smartmaze
