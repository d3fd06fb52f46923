#pragma once

#include "model/generate/site.hpp"

/// What the two algorithms that walk blindly have in common.
namespace smartmaze::carving {

/// Chooses the steps of a random walk that keeps to the outline.
class Wanderer {
public:
    template <Topology T>
    explicit Wanderer(Site<T>& site)
        : ways_{filled(site.shape.cell_count(), Ways{}, site.progress)},
          coins_{site.random.next()} {
        for (Cell cell = 0; cell < site.shape.cell_count(); ++cell) {
            site.progress.check();
            ways_[cell] = static_cast<Ways>(
                site.sides.where(cell, [&](Link link) { return !site.is_cut(link.to); }));
        }
    }

    Side side_from(Cell cell, Random& random) {
        // With four ways the choice need not wait for the memory, and the walk can run ahead.
        const auto ways = static_cast<SideSet>(ways_[cell]);
        if (ways == 0b1111) [[likely]] {
            return coins_.toss<2>();
        }
        return any_of(ways, random);
    }

private:
    enum class Ways : std::uint8_t {};  // A plain byte could alias anything, and slow the loop.

    std::vector<Ways> ways_;
    Coins coins_;
};

/// Cells that the outline keeps apart from the others, so that a walk can never leave them.
struct Island {
    Cell root;  ///< Near the middle of the plot if it can be, where walks find it soonest.
    std::size_t cells;
};

std::vector<Island> islands_of(const Plot& plot);

}  // namespace smartmaze::carving
