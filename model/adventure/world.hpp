#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include "model/settings/theme.hpp"

namespace smartmaze {

// clang-format off
enum class World { garden, castle, glacier, hive, caves, labyrinth, together };
// clang-format on

/// What the rules need to know of a world. The view has its scenery, its sounds and its story.
struct WorldSpec {
    World id;
    int stars_to_open;
    Palette palette;
    bool is_dark = false;
};

constexpr int levels_in_a_world = 10;
/// Levels are numbered from 1 through all the worlds. Those after this one are for two.
constexpr int last_level_for_one = 60;
constexpr int last_level = 70;

std::span<const WorldSpec> all_worlds();
const WorldSpec& spec_of(World world);
/// The level is from 1 to last_level.
const WorldSpec& world_of(int level);

constexpr int first_level_of(World world) {
    return static_cast<int>(world) * levels_in_a_world + 1;
}
/// None at the end of the levels for one, or of those for two.
constexpr std::optional<int> level_following(int level) {
    return level == last_level_for_one || level == last_level ? std::nullopt
                                                              : std::optional{level + 1};
}
/// From 1 to levels_in_a_world.
constexpr int place_in_world(int level) {
    return (level - 1) % levels_in_a_world + 1;
}

}  // namespace smartmaze
