#include "view/scenery/world_map.hpp"

#include "view/painting/character_figures.hpp"
#include "view/painting/symbols.hpp"
#include "view/scenery/scenery.hpp"

namespace smartmaze {

namespace {

constexpr Position map_extent{16.4, 9.6};
constexpr Position board_offset{0, -0.05};
constexpr Colour sea = 0x86CBEB_rgb;
constexpr Colour sand = 0xFFF6DE_rgb;

/// The way goes along the top row to the right, and back along the bottom.
Position island_of(World world) {
    constexpr std::array<Position, 7> centres{
        {{2.2, 2.3}, {6.2, 2.3}, {10.2, 2.3}, {14.2, 2.3}, {13.2, 7}, {8.8, 7}, {3, 7}}};
    return centres.at(static_cast<std::size_t>(world));
}

Position stone_of(int level) {
    const int index = place_in_world(level) - 1;
    const int row = index / 5;
    return island_of(world_of(level).id) + Position{(index % 5 - 2) * 0.68, 0.66 + row * 0.84};
}

void paint_padlock(const Sketch& sketch) {
    sketch.stroke({{-0.42, -0.2}, {0.42, -0.2}, 3.1}, 0.22, Sketch::dark);
    sketch.box({-0.7, -0.15}, {0.7, 0.85}, Sketch::dark);
    sketch.line({0, 0.2}, {0, 0.5}, 0.22, sand);
}

}  // namespace

WorldMap::WorldMap(Position size) {
    placement_.scale = std::min(size.x / map_extent.x, size.y / map_extent.y);
    placement_.origin = (size - map_extent * placement_.scale) * 0.5;
}

void WorldMap::paint(Raster& raster, const AdventureProgress& progress,
                     const Appearance& appearance, Character character, int chosen) const {
    const Sketch map = Sketch{raster, placement_.origin, placement_.scale}.as_in(appearance);
    for (int y = 0; y < raster.height(); ++y)
        raster.fill_row(y, appearance.has_two_colours ? appearance.palette.background : sea);

    Random random{1};
    for (int i = 0; i < 70; ++i) {
        const Position wave{between(random, 0, map_extent.x), between(random, 0, map_extent.y)};
        map.stroke({wave, wave + Position{0.3, 0}, -1.8}, 0.035, lighter(sea, 0.5));
    }
    for (int level = 1 + levels_in_a_world; level <= last_level_for_one;
         level += levels_in_a_world) {
        const Curve bridge{stone_of(level - 8), stone_of(level + 2)};
        map.outlined([&](const Sketch& s) { s.stroke(bridge, 0.3, 0xD9A566_rgb); }, 0.03);
    }
    for (const WorldSpec& world : all_worlds()) paint_island(raster, map, progress, world);
    paint_character(map.at(stone_of(chosen) - Position{0, 0.12}, 0.42), character);
}

void WorldMap::paint_island(Raster& raster, const Sketch& map, const AdventureProgress& progress,
                            const WorldSpec& world) const {
    const Scenery& scenery = scenery_of(world.id);
    const bool is_open = progress.is_open(world.id);
    const Sketch island = map.at(island_of(world.id));
    const Sketch land = island.faded(0xB5C3CE_rgb, is_open ? 0 : 0.45);
    const auto paint_land = [](const Sketch& s, double grown, Colour colour) {
        for (const double y : {0.3, 1.15}) s.line({-0.85, y}, {0.85, y}, 1.9 + grown, colour);
        s.line({-0.85, 0.7}, {0.85, 0.7}, 1.9 + grown, colour);
    };
    paint_land(land.at({0, 0.04}), 0.2, sand);
    paint_land(land, 0, scenery.ground);
    scenery.paint_landmark(land.at({0, -1.15}, 0.9));
    for (const double x : {-1.3, 1.3}) {
        Random random{static_cast<Seed>(x + 4)};
        scenery.paint_prop(land.at({x, -0.68}, 0.42), random);
    }
    island.outlined(
        [](const Sketch& s) {
            s.line(board_offset - Position{1, 0}, board_offset + Position{1, 0}, 0.5, sand);
        },
        0.025);

    const auto write = [&](int number, Position place, double height) {
        paint_number(raster, number, placement_(place), height * placement_.scale, map.ink());
    };
    if (!is_open) {
        island.outlined([](const Sketch& s) { s.line({-0.8, 1.1}, {0.8, 1.1}, 0.9, sand); }, 0.025);
        paint_padlock(island.at({-0.75, 1.05}, 0.28));
        paint_award_star(island.at({0.75, 1.08}, 0.3), true);
        return write(world.stars_to_open, island_of(world.id) + Position{0, 1.1}, 0.36);
    }
    for (int level = first_level_of(world.id); level < first_level_of(world.id) + levels_in_a_world;
         ++level) {
        const Sketch stone = map.at(stone_of(level), 0.26);
        const int stars = progress.stars_of(level);
        stone.outlined([&](const Sketch& s) { s.disc({}, 1, stars > 0 ? 0xFFE58A_rgb : sand); },
                       0.1);
        progress.is_open(level) ? write(place_in_world(level), stone_of(level), 0.21)
                                : paint_padlock(stone.at({0, -0.1}, 0.5).faded(sand, 0.4));
        for (int i = 0; stars > 0 && i < 3; ++i)
            paint_award_star(stone.at({(i - 1) * 0.68, i == 1 ? 1.22 : 1.02}, 0.42), i < stars);
    }
}

std::optional<int> WorldMap::level_at(Position pixel) const {
    for (int level = 1; level <= last_level; ++level) {
        if (length_of(placement_.in_maze(pixel) - stone_of(level)) < 0.46) return level;
    }
    return std::nullopt;
}

Position WorldMap::name_of(World world) const {
    return placement_(island_of(world) + board_offset);
}

Position WorldMap::board_size() const {
    return Position{2.2, 0.5} * placement_.scale;
}

}  // namespace smartmaze
