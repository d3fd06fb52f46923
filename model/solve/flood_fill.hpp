#pragma once

#include <utility>
#include <vector>

#include "model/bit_set.hpp"
#include "model/progress.hpp"
#include "model/topology/grid.hpp"

namespace smartmaze {

/// Spreads from some cells through the links that `passable` accepts, adding what it finds to
/// `reached`. Calls visit(cells) with those cells, then with all that are one move from them, and
/// so on. It keeps only the front, not every cell.
template <class Passable, class Visit>
void for_each_frontier(const Grid& grid, std::vector<Cell> front, BitSet& reached,
                       Progress& progress, Passable passable, Visit visit) {
    std::vector<Cell> next;
    for (const Cell cell : front) reached.insert(cell);
    grid.visit([&](const auto& shape) {
        for (; !front.empty(); front.swap(next), next.clear()) {
            visit(std::as_const(front));
            progress.advance(front.size());
            for (const Cell cell : front) {
                shape.for_each_link(cell, [&](Link link) {
                    if (reached.contains(link.to) || !passable(link)) return;
                    reached.insert(link.to);
                    next.push_back(link.to);
                });
            }
        }
    });
}

/// Spreads likewise from one cell, and returns how many cells it found.
template <class Passable>
std::size_t flood(const Grid& grid, Cell from, BitSet& reached, Progress& progress,
                  Passable passable) {
    std::size_t count = 0;
    for_each_frontier(grid, {from}, reached, progress, passable,
                      [&](const std::vector<Cell>& frontier) { count += frontier.size(); });
    return count;
}

}  // namespace smartmaze
