#pragma once

#include "model/generate/site.hpp"

namespace smartmaze {

/// Carves a spanning tree by depth-first search from the goal.
template <Topology T>
void carve_advanced(Site<T>& site) {
    // Left alone, one branch would fill the whole area beside a drawn route, and the route would
    // have no turnings to hide among. Now and then the search goes on from somewhere else.
    constexpr std::uint32_t cells_between_jumps = 12;

    site.grow_everywhere(site.maze.goals.front(), [&](std::vector<Cell>& stack) {
        while (!stack.empty()) {
            const Links ways = site.frontier(stack.back());
            if (ways.empty()) {
                stack.pop_back();
                continue;
            }
            site.carve(ways[site.random.below(ways.size())], stack);

            if (site.has_drawing() && site.random.one_in(cells_between_jumps)) {
                std::swap(stack.back(), stack[site.random.below(stack.size())]);
            }
        }
    });
}

}  // namespace smartmaze
