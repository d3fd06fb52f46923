#pragma once

#include <algorithm>
#include <vector>

#include "model/progress.hpp"
#include "model/topology/topology.hpp"

namespace smartmaze {

/// Sets of cells that grow by joining. Each is known by its last cell.
class Regions {
public:
    Regions(Cell count, const Progress& progress) : ahead_{filled(count, Cell{0}, progress)} {}

    Cell last_of(Cell cell) {
        while (ahead_[cell] != 0) {
            ahead_[cell] += ahead_[cell + ahead_[cell]];
            cell += ahead_[cell];
        }
        return cell;
    }

    /// False if they were one already.
    bool join(Cell a, Cell b) {
        a = last_of(a);
        b = last_of(b);
        ahead_[std::min(a, b)] = std::max(a, b) - std::min(a, b);
        return a != b;
    }

private:
    std::vector<Cell> ahead_;  ///< How far it is to a later cell of the same set.
};

}  // namespace smartmaze
