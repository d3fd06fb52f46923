#pragma once

#include <array>
#include <cstdint>

namespace smartmaze::carving {

/// The number of one of a cell's links on its floor.
using SideIndex = unsigned;
constexpr SideIndex most_sides = 6;

/// Some of a cell's sides, a bit each, so that choosing among them is arithmetic and not a branch.
using SideSet = unsigned;

/// Whether a set has two sides or more.
constexpr bool is_choice(SideSet set) {
    return (set & (set - 1)) != 0;
}

/// A table to pick a random side: row S repeats the sides of set S, each equally often.
inline constexpr auto side_draws = [] {
    std::array<std::array<std::uint8_t, 60>, 1 << most_sides> draws{};
    for (SideSet set = 1; set < draws.size(); ++set) {
        SideIndex side = 0;
        for (std::uint8_t& draw : draws[set]) {
            while ((set >> side % most_sides & 1) == 0) ++side;
            draw = static_cast<std::uint8_t>(side++ % most_sides);
        }
    }
    return draws;
}();

}  // namespace smartmaze::carving
