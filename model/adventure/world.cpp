#include "model/adventure/world.hpp"

namespace smartmaze {
namespace {

constexpr Palette colours(int floor, int wall, int trail, int start, int goal) {
    return {Colour::of(floor), Colour::of(wall), Colour::of(trail), Colour::of(start),
            Colour::of(goal)};
}

constexpr auto world_specs = std::to_array<WorldSpec>({
    {World::garden, 0, colours(0xF3E3B5, 0x2F7D3B, 0xA0763A, 0x1D5FC4, 0xD1421F)},
    {World::castle, 12, colours(0xE4DCCB, 0x5F6880, 0x8A7658, 0x1D5FC4, 0xC63A1B)},
    {World::glacier, 26, colours(0xF7FBFF, 0x3C7FC0, 0x6F8DB0, 0x1D4FA4, 0xD1421F)},
    {World::hive, 42, colours(0xFFE9A3, 0xA85F0C, 0xA87A24, 0x1D5FC4, 0xC63A1B)},
    {World::caves, 60, colours(0xD8C3A0, 0x54466B, 0x7F6244, 0x1D4FA4, 0xB02F14), true},
    {World::labyrinth, 80, colours(0xF6E0BC, 0xAD4F2E, 0x9C7346, 0x1D5FC4, 0x8E2A9C)},
    {World::together, 0, colours(0xF4F0D0, 0xB24A7E, 0x8C8545, 0x1D5FC4, 0xD1421F)},
});
static_assert(is_in_order(world_specs) && world_specs.size() * levels_in_a_world == last_level);

}  // namespace

std::span<const WorldSpec> all_worlds() {
    return world_specs;
}

const WorldSpec& spec_of(World world) {
    return world_specs.at(static_cast<std::size_t>(world));
}

const WorldSpec& world_of(int level) {
    return world_specs.at(static_cast<std::size_t>((level - 1) / levels_in_a_world));
}

}  // namespace smartmaze
