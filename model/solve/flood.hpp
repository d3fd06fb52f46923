#pragma once

#include <vector>

#include "model/bit_set.hpp"
#include "model/progress.hpp"
#include "model/topology/grid.hpp"

namespace smartmaze {

/// Spreads from a cell through the links that `passable` accepts, adding what it finds to
/// `reached`. Returns how many cells that was. It keeps only the front, not every cell.
template <class Passable>
std::size_t flood(const Grid& grid, Cell from, BitSet& reached, Progress& progress,
                  Passable passable) {
    std::size_t count = 0;
    std::vector<Cell> front{from};
    std::vector<Cell> next;
    reached.insert(from);
    grid.visit([&](const auto& shape) {
        for (; !front.empty(); front.swap(next), next.clear()) {
            count += front.size();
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
    return count;
}

}  // namespace smartmaze
