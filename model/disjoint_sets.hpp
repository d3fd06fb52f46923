#pragma once

#include <algorithm>
#include <vector>

#include "model/progress.hpp"
#include "model/topology/topology.hpp"

namespace smartmaze {

/// Sets of cells that grow by joining. Each is known by its last cell.
class DisjointSets {
public:
    DisjointSets(Cell count, const Progress& progress) : ahead_{filled(count, Cell{0}, progress)} {}

    Cell find(Cell cell) {
        // A step from the last cell goes nowhere, and a few too many cost less than a branch.
        Cell last = step(step(step(cell)));
        while (ahead_[last] != 0) {
            ahead_[last] += ahead_[step(last)];
            last = step(last);
        }
        ahead_[cell] = last - cell;
        return last;
    }

    /// False if they were one already.
    bool join(Cell a, Cell b) { return join_roots(find(a), find(b)); }

    /// The same for cells that are each the last of their set.
    bool join_roots(Cell a, Cell b) {
        const Cell earlier = std::min(a, b);
        ahead_[earlier] = a + b - 2 * earlier;
        return a != b;
    }

private:
    Cell step(Cell cell) const { return cell + ahead_[cell]; }

    std::vector<Cell> ahead_;  ///< How far it is to a later cell of the same set.
};

}  // namespace smartmaze
