#include "view/canvas/first_person/floor_painter.hpp"

#include <bit>
#include <numbers>
#include "view/canvas/first_person/sky_painter.hpp"

namespace smartmaze {
namespace {

/// The floor as a surface, in cell widths: what is painted on it lands on the screen in
/// perspective.
class Floor : public Surface {
public:
    Floor(Raster& raster, const Projection& projection)
        : raster_{raster}, projection_{projection}, nearest_{projection.floor_depth_at(
                                                        raster.height() + 1)} {}

    void stroke(const Curve& curve, double width, Colour colour) override {
        const Position first = right_of(curve.heading_at(0)) * (width / 2);
        const Position last = right_of(curve.heading_at(1)) * (width / 2);
        fill(std::array{Curve{curve.from - first, curve.to - last, curve.turn},
                        Curve{curve.to - last, curve.to + last, half_turn},
                        Curve{curve.to + last, curve.from + first, -curve.turn},
                        Curve{curve.from + first, curve.from - first, half_turn}},
             colour);
    }

    void disc(Position centre, double radius, Colour colour) override {
        const Position across{radius, 0};
        fill(std::array{Curve{centre - across, centre + across, half_turn},
                        Curve{centre + across, centre - across, half_turn}},
             colour);
    }

    /// Cuts off what is nearer than the foot of the screen, since behind the eye has no picture.
    void polygon(std::span<const Position> corners, Colour colour) override {
        on_screen_.clear();
        Position a = corners.back();
        for (const Position b : corners) {
            const double past_a = projection_.depth_of(a) - nearest_;
            const double past_b = projection_.depth_of(b) - nearest_;
            if ((past_a > 0) != (past_b > 0))
                on_screen_.push_back(
                    projection_.on_screen(a + (b - a) * (past_a / (past_a - past_b))));
            if (past_b > 0) on_screen_.push_back(projection_.on_screen(b));
            a = b;
        }
        if (!on_screen_.empty()) raster_.polygon(on_screen_, colour);
    }

    void square(Position centre, double half, Colour colour) {
        polygon(std::array{centre + Position{-half, -half}, centre + Position{half, -half},
                           centre + Position{half, half}, centre + Position{-half, half}},
                colour);
    }

private:
    static constexpr double half_turn = std::numbers::pi;

    void fill(std::span<const Curve> outline, Colour colour) {
        constexpr double tolerance_in_pixels = 0.6;
        const double depth = std::max(projection_.depth_of(outline[0].from) - 0.5, nearest_);
        corners_.clear();
        for (const Curve& curve : outline)
            curve.trace(tolerance_in_pixels / projection_.scale_at(depth), corners_);
        polygon(corners_, colour);
    }

    Raster& raster_;
    const Projection& projection_;
    double nearest_;
    std::vector<Position> corners_;
    std::vector<Position> on_screen_;
};

Colour floor_colour(const Palette& palette) {
    return mix(palette.background, palette.wall, 0.11);
}

void paint_backdrop(Raster& raster, const Projection& projection, const Palette& palette) {
    const Colour zenith = mix(palette.background, palette.start, 0.2);
    for (int y = 0; y < raster.height(); ++y) {
        const double up = 1 - (y + 0.5) / projection.horizon();
        raster.fill_row(y, up > 0 ? mix(palette.background, zenith, up) : floor_colour(palette));
    }
}

void paint_textured_floor(Raster& raster, const Projection& projection, const Texture& texture) {
    for (int y = static_cast<int>(projection.horizon()); y < raster.height(); ++y) {
        const double depth = projection.floor_depth_at(std::max(y + 0.5, projection.horizon() + 1));
        const Raster& picture = texture.at_scale(projection.scale_at(depth) / std::max(depth, 1.0));

        // A cell is 2^32, so that the picture repeats as the numbers wrap round.
        const auto fixed = [](double cells) {
            return static_cast<std::uint32_t>(std::llround(cells * 0x1p32));
        };
        const Position first = projection.place() + projection.ray(0) * depth;
        const Position step = (projection.ray(1) - projection.ray(0)) * depth;
        const std::uint32_t across = fixed(step.x);
        const std::uint32_t down = fixed(step.y);
        const int shift = 32 - std::countr_zero(static_cast<unsigned>(picture.width()));
        std::uint32_t u = fixed(first.x);
        std::uint32_t v = fixed(first.y);
        for (Colour& pixel : raster.row(y))
            pixel = picture.at(static_cast<int>((u += across) >> shift),
                               static_cast<int>((v += down) >> shift));
    }
}

/// A line at each door, which makes cells countable and side turnings easy to see.
void paint_thresholds(Floor& floor, const Maze& maze, Cell cell, const Palette& palette) {
    for (const Side& side : maze.grid.sides(cell)) {
        if (!side.link || side.link->to < cell || !maze.is_open(*side.link)) continue;
        floor.stroke(side, 0.016, mix(palette.background, palette.wall, 0.26));
    }
}

void paint_ends(Floor& floor, const Maze& maze, Cell cell, const Palette& palette) {
    const Position centre = maze.grid.centre(cell);
    if (cell == maze.start) {
        floor.disc(centre, 0.32, palette.start);
        floor.disc(centre, 0.27, floor_colour(palette));
    } else if (maze.is_goal(cell)) {
        floor.square(centre, 0.27, palette.goal);
        floor.square(centre, 0.22, floor_colour(palette));
    }
}

/// A well, whose steps darken as they go down.
void paint_stairs_down(Floor& floor, Position centre, const Palette& palette) {
    constexpr int steps = 4;
    const Colour rim = mix(palette.background, palette.wall, 0.55);
    for (int step = 0; step < steps; ++step)
        floor.disc(centre, 0.26 - 0.05 * step, mix(rim, Colour{}, step / (steps - 0.8)));
}

void paint_haze(Raster& raster, const Projection& projection, const Haze& haze) {
    for (int y = static_cast<int>(projection.horizon()); y < raster.height(); ++y) {
        const double below = std::max(y + 0.5, projection.horizon() + 0.01);
        const int share = static_cast<int>(haze.at(projection.floor_depth_at(below)) * 256);
        if (share == 0) return;
        for (Colour& pixel : raster.row(y)) pixel = blend(pixel, haze.colour, share);
    }
}

}  // namespace

void paint_sky_and_floor(Raster& raster, const Projection& projection, const Haze& haze,
                         const Maze& maze, const Appearance& appearance, const Overlays& overlays,
                         std::span<const Cell> cells) {
    const Palette& palette = appearance.palette;
    if (overlays.textures != nullptr) {
        paint_sky(raster, projection, overlays.textures->world);
        paint_textured_floor(raster, projection, overlays.textures->floor);
    } else {
        paint_backdrop(raster, projection, palette);
    }

    Floor floor{raster, projection};
    const auto along = [&](const EdgeTest& is_used,
                           const std::function<void(const Curve&)>& paint) {
        if (!is_used) return;
        for (const Cell cell : cells) for_each_path_curve(maze, cell, Style::walls, is_used, paint);
    };
    for (const Cell cell : cells) paint_thresholds(floor, maze, cell, palette);
    for (const Figure& figure : overlays.figures) {
        const auto cell = maze.grid.cell_under(figure.position);
        if (figure.is_flat && std::ranges::count(cells, cell) > 0)
            figure.paint(Sketch{floor, figure.position, figure.radius}.as_in(appearance));
    }
    along(overlays.trail, [&](const Curve& curve) {
        floor.stroke(curve, overlays.textures != nullptr ? 0.03 : 0.11, palette.trail);
    });
    along(overlays.solution, [&](const Curve& curve) {
        for (const Position spot : dots_along(curve)) {
            floor.disc(spot, 0.07, floor_colour(palette));
            floor.disc(spot, 0.055, palette.goal);
        }
    });
    for (const Cell cell : cells) {
        if (overlays.textures == nullptr) paint_ends(floor, maze, cell, palette);
        if (maze.exits(cell).towards(Direction::stairs_down))
            paint_stairs_down(floor, maze.grid.centre(cell), palette);
    }

    paint_haze(raster, projection, haze);
}

}  // namespace smartmaze
