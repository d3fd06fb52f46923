#include "view/canvas/first_person/renderer.hpp"

#include "view/canvas/first_person/floor_painter.hpp"
#include "view/canvas/first_person/ray_caster.hpp"
#include "view/canvas/first_person/sprite_painter.hpp"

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

/// The wall in one column of the screen.
struct Slice {
    double depth = Projection::fog_ends;
    Colour head{};
    Colour foot{};
};

/// The sun stands still, so that walls show which way they face; a lamp at the eye rounds them.
Slice slice_of(const RayCaster::Hit& hit, Position ray, const Palette& palette) {
    constexpr Position sun{-0.5, 0.866};
    const double lamp = -dot(hit.normal, unit(ray));
    const double light = 0.36 + 0.27 * dot(hit.normal, sun) + 0.3 * lamp + (hit.is_post ? 0.07 : 0);

    const Colour shadow = mix(palette.wall, Colour{}, 0.45);
    const Colour lit =
        mix(shadow, mix(palette.wall, Colour::of(0xFFFFFF), 0.36), std::clamp(light, 0.0, 1.0));
    const double fog = Projection::fog_at(hit.distance);
    return {hit.distance, mix(lit, palette.background, fog),
            mix(mix(lit, shadow, 0.4), palette.background, fog)};
}

void paint_slice(Raster& raster, const Projection& projection, int x, const Slice& slice) {
    const double top = projection.y_of(Projection::wall_height, slice.depth);
    const double bottom = projection.y_of(0, slice.depth);
    const int first = static_cast<int>(std::max(top, 0.0));
    const int last = static_cast<int>(std::min(bottom, raster.height() - 1.0));
    const double shade_per_row = 256 / (bottom - top + 2);
    const auto colour_at = [&, head = slice.head, foot = slice.foot](int y) {
        return blend(head, foot, static_cast<int>((y + 1 - top) * shade_per_row));
    };

    raster.cover(x, first, colour_at(first), first + 1 - top);
    for (int y = first + 1; y < last; ++y) raster.at(x, y) = colour_at(y);
    if (last > first) raster.cover(x, last, colour_at(last), bottom - last);
}

StairsSign stairs_in(const Maze& maze, Cell cell) {
    const Links exits = maze.exits(cell);
    return {exits.towards(Direction::stairs_up).has_value(),
            exits.towards(Direction::stairs_down).has_value()};
}

struct PlacedSprite {
    Position position;
    std::function<void(SpritePainter&)> paint;
};

/// Paints a figure in each run of columns where no wall is nearer.
void paint_unhidden(Raster& raster, const Projection& projection, std::span<const Slice> walls,
                    const Palette& palette, const PlacedSprite& placed_sprites) {
    constexpr double nearest = 0.5;
    const double depth = projection.depth_of(placed_sprites.position);
    if (depth < nearest || depth > Projection::fog_ends) return;

    const Placement placement{projection.scale_at(depth),
                              projection.on_screen(placed_sprites.position)};
    SpritePainter figures{raster, placement, palette, Projection::fog_at(depth)};
    const auto column_at = [&](double across) {
        return static_cast<int>(
            std::clamp<double>(placement.origin.x + across * placement.scale, 0, raster.width()));
    };
    const auto shows = [&](int x) { return walls[static_cast<std::size_t>(x)].depth > depth; };
    for (int x = column_at(-0.5), end = column_at(0.5); x < end; ++x) {
        if (!shows(x)) continue;
        const int first = x;
        while (x < end && shows(x)) ++x;
        raster.keep_to_columns(first, x);
        placed_sprites.paint(figures);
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
    std::vector<Slice> walls;
    for (int x = 0; x < raster.width(); ++x) {
        const auto hit = caster.cast(projection.ray(x), Projection::fog_ends);
        walls.push_back(hit ? slice_of(*hit, projection.ray(x), appearance.palette) : Slice{});
    }
    const std::vector<Cell> cells = caster.cells_seen();

    paint_sky_and_floor(raster, projection, maze, appearance.palette, overlays, cells);
    for (int x = 0; const Slice& slice : walls) {
        if (slice.depth < Projection::fog_ends) paint_slice(raster, projection, x, slice);
        ++x;
    }

    std::vector<PlacedSprite> placed_sprites;
    for (const Cell cell : cells) {
        const StairsSign stairs = stairs_in(maze, cell);
        if (!stairs.up && !stairs.down) continue;
        placed_sprites.push_back(
            {maze.grid.centre(cell), [=](SpritePainter& figures) { figures.paint(stairs); }});
    }
    for (const Sprite& sprite : overlays.sprites) {
        placed_sprites.push_back({sprite.position, [&](SpritePainter& figures) {
                                      figures.paint(sprite.kind, sprite.colour);
                                  }});
    }
    std::ranges::stable_sort(placed_sprites, std::greater{}, [&](const PlacedSprite& one) {
        return projection.depth_of(one.position);
    });
    for (const PlacedSprite& one : placed_sprites)
        paint_unhidden(raster, projection, walls, appearance.palette, one);
}

}  // namespace smartmaze
