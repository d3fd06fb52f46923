#pragma once

#include <array>

#include "model/generate/random.hpp"
#include "model/topology/square.hpp"

namespace smartmaze::carving {

/// The number of one of a cell's links on its floor.
using Side = unsigned;
constexpr Side most_sides = 6;

/// Some of a cell's sides, a bit each.
using SideSet = unsigned;

/// Whether a set has two sides or more.
constexpr bool is_choice(SideSet set) {
    return (set & (set - 1)) != 0;
}

/// For each set, its sides over and over. Every size of set divides the length of a row.
inline constexpr auto side_draws = [] {
    std::array<std::array<std::uint8_t, 60>, 1 << most_sides> draws{};
    for (SideSet set = 1; set < draws.size(); ++set) {
        Side side = 0;
        for (std::uint8_t& draw : draws[set]) {
            while ((set >> side % most_sides & 1) == 0) ++side;
            draw = static_cast<std::uint8_t>(side++ % most_sides);
        }
    }
    return draws;
}();

/// One of a set that is not empty.
inline Side any_of(SideSet set, Random& random) {
    return side_draws[set][random.below(side_draws[set].size())];
}

/// A shape's links by number, so that choosing among them is arithmetic and not a branch.
template <Topology T>
class Sides {
public:
    explicit Sides(const T& shape) : shape_{shape} {}

    template <class Test>
    SideSet where(Cell cell, Test test) const {
        SideSet set = 0;
        Side side = 0;
        shape_.for_each_link(cell, [&](Link link) { set |= SideSet{test(link)} << side++; });
        return set;
    }

    Link link(Cell cell, Side side) const {
        Links links;
        shape_.for_each_link(cell, [&](Link link) { links.push_back(link); });
        return links[side];
    }

private:
    T shape_;
};

/// A square's sides are its directions, and each leads the same distance from every cell.
template <>
class Sides<Square> {
public:
    explicit Sides(const Square& shape) : shape_{shape} {
        const auto width = static_cast<Cell>(shape.width());
        to_ = {0 - width, 1, width, 0 - Cell{1}};
        edge_ = {Square::below(to_[0]), Square::right_of(0), Square::below(0),
                 Square::right_of(to_[3])};
    }

    template <class Test>
    SideSet where(Cell cell, Test test) const {
        SideSet set = 0;
        shape_.for_each_link(cell, [&](Link link) {
            set |= SideSet{test(link)} << static_cast<Side>(link.direction);
        });
        return set;
    }

    Link link(Cell cell, Side side) const {
        return {static_cast<Direction>(side), cell + to_[side],
                cell * Square::edges_per_cell + edge_[side]};
    }

private:
    Square shape_;
    std::array<Cell, 4> to_{};  // Those that lead back wrap round.
    std::array<Edge, 4> edge_{};
};

}  // namespace smartmaze::carving
