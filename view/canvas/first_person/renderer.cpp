#include "view/canvas/first_person/renderer.hpp"

#include "view/canvas/first_person/floor_painter.hpp"
#include "view/canvas/first_person/ray_caster.hpp"
#include "view/canvas/first_person/sprite_painter.hpp"
#include "view/canvas/first_person/wall_painter.hpp"
#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

/// A little behind the walker, where the turnings of its own cell can be seen.
Position viewpoint(const Maze& maze, Position walker, Position ahead) {
    constexpr double step_back = 0.3;
    constexpr double clearance = 0.08;
    const auto behind = RayCaster{maze, walker}.cast(ahead * -1, step_back + clearance);
    return walker -
           ahead * (behind ? std::clamp(behind->distance - clearance, 0.0, step_back) : step_back);
}

Haze haze_of(const Palette& palette, const Textures* textures) {
    if (textures == nullptr) return {palette.background, Projection::farthest};
    constexpr double lantern_reach = 5;
    return {scenery_of(textures->world).horizon,
            spec_of(textures->world).is_dark ? lantern_reach : 2 * Projection::farthest};
}

StairsSign stairs_in(const Maze& maze, Cell cell) {
    const Links exits = maze.exits(cell);
    return {exits.towards(Direction::stairs_up).has_value(),
            exits.towards(Direction::stairs_down).has_value()};
}

struct PlacedSprite {
    Position position;
    std::function<void(Placement foot, double depth)> paint;
};

/// Paints a figure in each run of columns where no wall is nearer.
void paint_unhidden(Raster& raster, const Projection& projection, std::span<const Column> walls,
                    const PlacedSprite& sprite) {
    constexpr double nearest = 0.5;
    const double depth = projection.depth_of(sprite.position);
    if (depth < nearest || depth > Projection::farthest) return;

    const Placement placement{projection.scale_at(depth), projection.on_screen(sprite.position)};
    const auto column_at = [&](double across) {
        return static_cast<int>(
            std::clamp<double>(placement.origin.x + across * placement.scale, 0, raster.width()));
    };
    const auto shows = [&](int x) {
        const Column& wall = walls[static_cast<std::size_t>(x)];
        return !wall || wall->distance > depth;
    };
    for (int x = column_at(-0.5), end = column_at(0.5); x < end; ++x) {
        if (!shows(x)) continue;
        const int first = x;
        while (x < end && shows(x)) ++x;
        raster.keep_to_columns(first, x);
        sprite.paint(placement, depth);
    }
    raster.keep_to_columns(0, raster.width());
}

}  // namespace

void paint_first_person(Raster& raster, const Maze& maze, const Appearance& appearance, Eye eye,
                        const Overlays& overlays) {
    if (raster.width() == 0 || raster.height() == 0) return;
    const Position ahead = unit_towards(eye.heading);
    const Projection projection{viewpoint(maze, eye.position, ahead), ahead, raster.width(),
                                raster.height()};

    RayCaster caster{maze, projection.place()};
    std::vector<Column> walls;
    walls.reserve(static_cast<std::size_t>(raster.width()));
    for (int x = 0; x < raster.width(); ++x)
        walls.push_back(caster.cast(projection.ray(x), Projection::farthest));
    const std::vector<Cell> cells = caster.cells_seen();
    const Haze haze = haze_of(appearance.palette, overlays.textures);

    paint_sky_and_floor(raster, projection, haze, maze, appearance, overlays, cells);
    paint_wall_columns(raster, projection, haze, walls, appearance.palette, overlays.textures);

    std::vector<PlacedSprite> sprites;
    const auto add = [&](Position position, const auto& paint) {
        sprites.push_back({position, [&, paint](Placement foot, double depth) {
                               SpritePainter painter{raster, foot, appearance.palette, haze.colour,
                                                     haze.at(depth)};
                               paint(painter);
                           }});
    };
    for (const Cell cell : cells) {
        if (const StairsSign stairs = stairs_in(maze, cell); stairs.up || stairs.down)
            add(maze.grid.centre(cell), [=](SpritePainter& painter) { painter.paint(stairs); });
    }
    for (const Sprite& sprite : overlays.sprites)
        add(sprite.position,
            [&](SpritePainter& painter) { painter.paint(sprite.kind, sprite.colour); });
    for (const Figure& figure : overlays.figures) {
        if (!figure.is_flat)
            add(figure.position,
                [&](SpritePainter& painter) { painter.paint(figure, appearance); });
    }
    std::ranges::stable_sort(sprites, std::greater{}, [&](const PlacedSprite& one) {
        return projection.depth_of(one.position);
    });
    for (const PlacedSprite& one : sprites) paint_unhidden(raster, projection, walls, one);
}

}  // namespace smartmaze
