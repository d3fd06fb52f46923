#pragma once

#include <algorithm>
#include <vector>

#include "model/progress.hpp"
#include "model/topology/topology.hpp"

namespace smartmaze {

/// Union-find over cells. Each set's root is its highest cell.
class DisjointSets {
public:
    DisjointSets(Cell count, const Progress& progress) : ahead_{filled(count, Cell{0}, progress)} {}

    Cell find(Cell cell) {
        // A step from a root stays there, and a few needless steps cost less than a branch.
        Cell last = step(step(step(cell)));
        while (ahead_[last] != 0) {
            ahead_[last] += ahead_[step(last)];
            last = step(last);
        }
        ahead_[cell] = last - cell;
        return last;
    }

    /// Points every cell straight at its root, which pays before many finds in no order.
    void flatten(const Progress& progress) {
        for (auto cell = static_cast<Cell>(ahead_.size()); cell-- > 0;) {
            progress.check();
            ahead_[cell] += ahead_[step(cell)];
        }
    }

    /// False if they were already in one set.
    bool join(Cell a, Cell b) { return join_roots(find(a), find(b)); }

    /// The same for two cells that are roots.
    bool join_roots(Cell a, Cell b) {
        const Cell earlier = std::min(a, b);
        ahead_[earlier] = a + b - 2 * earlier;
        return a != b;
    }

private:
    Cell step(Cell cell) const { return cell + ahead_[cell]; }

    std::vector<Cell> ahead_;  ///< The distance to each cell's parent; 0 for a root.
};

}  // namespace smartmaze
