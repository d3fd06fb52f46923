#include "view/canvas/fog_painter.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {

namespace {

/// The light at the corners of square blocks of pixels. The blocks are fixed to the maze, so that
/// a part of a frame comes out the same as that part of the whole.
class LightMap {
public:
    LightMap(const Raster& raster, Placement placement)
        : placement_{placement}, block_{std::clamp(static_cast<int>(placement.scale / 8), 2, 16)},
          left_{first_corner(placement.origin.x)}, top_{first_corner(placement.origin.y)},
          columns_{(raster.width() - left_) / block_ + 2}, rows_{(raster.height() - top_) / block_ +
                                                                 2},
          light_(index_of(0, rows_)) {}

    /// Lights a place in the maze out to half a cell, and less and less up to a whole one.
    void add(Position place) {
        const Position centre =
            (placement_(place) - Position{1.0 * left_, 1.0 * top_}) * (1.0 / block_);
        const double reach = 0.95 * placement_.scale / block_;
        const auto within = [](double index, int end) {
            return static_cast<int>(std::clamp<double>(index, 0, end));
        };
        for (int y = within(centre.y - reach, rows_); y < within(centre.y + reach + 1, rows_);
             ++y) {
            for (int x = within(centre.x - reach, columns_);
                 x < within(centre.x + reach + 1, columns_); ++x)
                light_[index_of(x, y)] += std::max(
                    0.0, 2.4 * (1 - length_of(Position{1.0 * x, 1.0 * y} - centre) / reach));
        }
    }

    void darken(Raster& raster, const Fog& fog) const {
        std::vector<int> above = darkness_along(0, fog);
        for (int row = 0; row + 1 < rows_; ++row) {
            std::vector<int> below = darkness_along(row + 1, fog);
            const int top = top_ + row * block_;
            for (int y = std::max(top, 0); y < std::min(top + block_, raster.height()); ++y) {
                const int down = (y - top) * 256 / block_;
                auto x = static_cast<std::size_t>(-left_);
                for (Colour& pixel : raster.row(y)) {
                    const int darkness = above[x] + ((below[x] - above[x]) * down >> 8);
                    pixel = darkness == 256 ? fog.colour : blend(pixel, fog.colour, darkness);
                    ++x;
                }
            }
            above = std::move(below);
        }
    }

private:
    int first_corner(double origin) const {
        return static_cast<int>(std::floor(origin) -
                                std::ceil(std::floor(origin) / block_) * block_);
    }

    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(x);
    }

    /// Out of 256, for each pixel on a row of corners.
    std::vector<int> darkness_along(int row, const Fog& fog) const {
        const auto at_corner = [&](int column) {
            const double seen = std::min(light_[index_of(column, row)], 1.0);
            if (seen == 0) return 256;
            const Position place =
                placement_.in_maze({1.0 * left_ + column * block_, 1.0 * top_ + row * block_});
            const double glow =
                std::clamp((lantern_reach - length_of(place - fog.lantern)) / 1.8, 0.0, 1.0);
            return static_cast<int>(
                256 * (1 - seen * seen * (3 - 2 * seen) * std::lerp(fog.remembered, 1.0, glow)));
        };
        std::vector<int> darkness;
        darkness.reserve(index_of(0, block_));
        for (int column = 1, left = at_corner(0); column < columns_; ++column) {
            const int right = at_corner(column);
            for (int x = 0; x < block_; ++x) darkness.push_back(left + (right - left) * x / block_);
            left = right;
        }
        return darkness;
    }

    Placement placement_;
    int block_;
    int left_;  ///< Of the first block, which begins at or before the raster.
    int top_;
    int columns_;
    int rows_;
    std::vector<double> light_;
};

}  // namespace

void paint_fog(Raster& raster, const Maze& maze, const Run& run, Placement placement,
               const Fog& fog) {
    LightMap light{raster, placement};
    const Position wide_cells{1, 1};
    const Area area = area_in_view(raster, placement);
    maze.grid.for_each_cell_in({area.least - wide_cells, area.most + wide_cells}, [&](Cell cell) {
        if (run.is_fogged(cell)) return;
        const Position centre = maze.grid.centre(cell);
        light.add(centre);
        for (const Side& side : maze.grid.sides(cell)) {
            if (length_of(side.middle() - centre) > 0.56)
                light.add(side.middle() + side.inward() * 0.5);
        }
    });
    light.darken(raster, fog);
}

}  // namespace smartmaze
