#pragma once

#include "model/topology/grid.hpp"

namespace smartmaze {

/// The directions that an arrow key can mean, where cells have more than four ways out.
struct ArrowChoice {
    struct Branch {
        Bearing arrow;  ///< The second key, which chooses this direction.
        Direction way;

        friend bool operator==(Branch, Branch) = default;
    };

    /// With one, the arrow means that. With more, another key must choose: each level way by the
    /// arrow that it leans towards, and the stairs by one that is left over.
    std::vector<Branch> branches;

    std::optional<Direction> way_for(Bearing arrow) const;
};

/// Up and Down also mean the stairs, if they are among the ways. In a circle they mean outward and
/// inward, unless the arrows go `by_the_screen`.
ArrowChoice arrow_choice_for(const Grid& grid, Cell cell, const Links& ways, Bearing arrow,
                             bool by_the_screen);

/// For Left or Right where there is no such way: the slanting ways on that side. Up and Down choose
/// between two.
ArrowChoice slanting_choice_for(const Links& ways, Bearing arrow);

/// The side of a cell that faces most nearly along a bearing, if it is within so many degrees.
std::optional<Direction> side_towards(const Grid& grid, Cell cell, Bearing bearing, int tolerance);

}  // namespace smartmaze
