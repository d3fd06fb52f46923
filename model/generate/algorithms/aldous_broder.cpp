#include "model/generate/carving/carver.hpp"
#include "model/generate/carving/isolated_regions.hpp"

namespace smartmaze::carving {

/// Walks at random until it has been everywhere, and carves the way by which it first came to each
/// cell. Every spanning tree is as likely as any other.
BitSet carve_aldous_broder(const CarveInput& input) {
    return carve_with(input, [&](auto& carver) {
        for (const IsolatedRegion island : isolated_regions_of(input)) {
            Cell cell = carver.layout.cell_for(island.root);
            carver.reach(cell);
            carver.report(CarveEvent::begin, cell);
            for (std::size_t left = island.cells - 1; left > 0;) {
                carver.progress.check();
                const Step way = carver.layout.way(cell, carver.random_side(cell));
                cell = way.to;
                if (carver.mark(cell) == Mark::reached) {
                    carver.report(CarveEvent::wander, way);
                    continue;
                }
                carver.carve(way);
                --left;
            }
        }
    });
}

}  // namespace smartmaze::carving
