#include "model/generate/wanderer.hpp"

namespace smartmaze::carving {

/// Walks at random until it has been everywhere, and carves the way by which it first came to each
/// cell. Every spanning tree is as likely as any other.
BitSet carve_aldous_broder(const Plot& plot) {
    return carve_plot(plot, [&](auto& site) {
        Wanderer wanderer{site};
        for (const Island island : islands_of(plot)) {
            Cell cell = island.root;
            site.reach(cell);
            for (std::size_t left = island.cells - 1; left > 0;) {
                site.progress.check();
                const Link link = site.sides.link(cell, wanderer.side_from(cell, site.random));
                cell = link.to;
                if (site.marks[cell] == Mark::reached) continue;
                site.carve(link);
                --left;
            }
        }
    });
}

}  // namespace smartmaze::carving
