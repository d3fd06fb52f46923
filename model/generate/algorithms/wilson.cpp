#include "model/generate/carving/islands.hpp"
#include "model/generate/carving/posts.hpp"
#include "model/generate/carving/site.hpp"

namespace smartmaze::carving {
namespace {

/// While it is on a walk, a cell's mark is the side that it was left by, counted from here.
constexpr Side first_exit = static_cast<Side>(Mark::unreached) + 1;

Mark left_by(Side side) {
    return static_cast<Mark>(first_exit + side);
}

Side exit_of(Mark mark) {
    return static_cast<Side>(mark) - first_exit;
}

/// From each cell, walks at random until it meets one that is reached, and carves that walk
/// without its loops.
template <class G>
void join_by_walks(Site<G>& site) {
    for (Cell first = 0; first < site.ground.cell_count(); ++first) {
        site.progress.check();
        if (site.is_barred(first)) continue;

        // A cell keeps only the last way that it was left by, which is what erases the loops.
        for (Cell cell = first; site.mark(cell) != Mark::reached;) {
            site.progress.check();
            const Side side = site.any_side(cell);
            site.mark(cell) = left_by(side);
            cell = site.ground.way(cell, side).to;
        }
        for (Cell cell = first; site.mark(cell) != Mark::reached;) {
            const Way way = site.ground.way(cell, exit_of(site.mark(cell)));
            site.open(way.edge);
            site.reach(cell);
            cell = way.to;
        }
    }
}

}  // namespace

/// Every spanning tree is as likely as any other.
BitSet carve_wilson(const Plot& plot) {
    // Each tree of walls is one tree of passages, and a walk finds a border sooner than a cell.
    if (plot.grid.is_flat_squares() && plot.cut.empty()) {
        return carve_on(Posts{std::get<Square>(plot.grid.plan())}, plot,
                        [](auto& site) { join_by_walks(site); });
    }
    return carve_site(plot, [&](auto& site) {
        for (const Island island : islands_of(plot)) site.reach(site.ground.cell_for(island.root));
        join_by_walks(site);
    });
}

}  // namespace smartmaze::carving
