#include "model/generate/carving/islands.hpp"
#include "model/generate/carving/site.hpp"

namespace smartmaze::carving {

/// Walks at random until it has been everywhere, and carves the way by which it first came to each
/// cell. Every spanning tree is as likely as any other.
BitSet carve_aldous_broder(const Plot& plot) {
    return carve_site(plot, [&](auto& site) {
        for (const Island island : islands_of(plot)) {
            Cell cell = site.ground.cell_for(island.root);
            site.reach(cell);
            for (std::size_t left = island.cells - 1; left > 0;) {
                site.progress.check();
                const Way way = site.ground.way(cell, site.any_side(cell));
                cell = way.to;
                if (site.mark(cell) == Mark::reached) continue;
                site.carve(way);
                --left;
            }
        }
    });
}

}  // namespace smartmaze::carving
