#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace smartmaze {

/// The ways out of a cell, in all shapes together.
enum class Direction : std::uint8_t {
    up,
    right,
    down,
    left,

    // A hexagon has these with left and right, and so has the centre of a circle.
    up_right,
    down_right,
    down_left,
    up_left,

    outward,
    clockwise,
    inward,
    anticlockwise,

    // Where the next ring splits. Left and right are those of someone who faces outward.
    outward_left,
    outward_right,

    stairs_up,
    stairs_down,
};

inline constexpr std::array<std::string_view, 16> direction_names{
    "up",           "right",         "down",      "left",       "up-right", "down-right",
    "down-left",    "up-left",       "outward",   "clockwise",  "inward",   "anticlockwise",
    "outward-left", "outward-right", "stairs-up", "stairs-down"};

/// Clockwise from the top, an eighth of a turn apart.
inline constexpr std::array compass_directions{
    Direction::up,   Direction::up_right,  Direction::right, Direction::down_right,
    Direction::down, Direction::down_left, Direction::left,  Direction::up_left};

/// Degrees clockwise from the top of the map, from 0 to 359.
using Bearing = int;

constexpr bool is_stairs(Direction direction) {
    return direction == Direction::stairs_up || direction == Direction::stairs_down;
}

constexpr bool is_outward(Direction direction) {
    return direction == Direction::outward || direction == Direction::outward_left ||
           direction == Direction::outward_right;
}

/// The bearing of the arrow key that stands for a direction. Stairs have none.
constexpr std::optional<Bearing> arrow_of(Direction direction) {
    using enum Direction;
    if (is_stairs(direction)) return std::nullopt;
    if (direction == right || direction == clockwise) return 90;
    if (direction == left || direction == anticlockwise) return 270;
    if (direction == up || direction == up_left || direction == up_right) return 0;
    return is_outward(direction) ? 0 : 180;
}

/// Where a direction points, or for a ring's own, where it points at the top of the ring. Stairs
/// count as up and down, so that they have a place in the order of a cell's exits.
constexpr Bearing bearing_at_top(Direction direction) {
    constexpr std::array<Bearing, direction_names.size()> bearings{
        0, 90, 180, 270, 30, 150, 210, 330, 0, 90, 180, 270, 330, 30, 0, 180};
    return bearings[static_cast<std::size_t>(direction)];
}

/// -1 for a direction with something of left in it, 1 for one with something of right, else 0.
constexpr int lean_of(Direction direction) {
    const Bearing bearing = bearing_at_top(direction);
    return bearing % 180 == 0 ? 0 : bearing < 180 ? 1 : -1;
}

/// The nearest of the eight ways that have words, as a number of eighth turns. It takes any angle
/// from -360 on.
constexpr std::size_t eighth_of(int degrees) {
    return static_cast<std::size_t>((degrees + 360 + 22) / 45 % 8);
}

/// The nearest of up, right, down and left, as a number of quarter turns.
constexpr std::size_t quarter_of(Bearing bearing) {
    return static_cast<std::size_t>((bearing + 45) / 90 % 4);
}

}  // namespace smartmaze
