#include "model/generate/carving/site.hpp"

namespace smartmaze::carving {

/// Opens one way from each cell, to the left or to the row above.
BitSet carve_binary_tree(const Plot& plot) {
    return carve_site(plot, [](auto& site) {
        for (Cell cell = 0; cell < site.ground.cell_count(); ++cell) {
            site.progress.check();
            if (site.is_barred(cell)) continue;
            if (const SideSet ways = site.sides_to(Mark::reached, cell)) {
                site.open(site.any_way(cell, ways).edge);
            }
            site.reach(cell);
        }
    });
}

}  // namespace smartmaze::carving
