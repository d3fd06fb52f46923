#include "model/generate/carving/site.hpp"

namespace smartmaze::carving {

/// Walks at random until it is stuck, then hunts for the first cell that is left, joins it to the
/// maze and walks on from there.
BitSet carve_hunt_and_kill(const Plot& plot) {
    return carve_site(plot, [](auto& site) {
        site.grow_everywhere(0, [&](Cell cell) {
            if (const SideSet ways = site.sides_to(Mark::reached, cell)) {
                site.open(site.any_way(cell, ways).edge);
            }
            while (const SideSet ways = site.sides_to(Mark::unreached, cell)) {
                cell = site.carve(site.any_way(cell, ways));
            }
        });
    });
}

}  // namespace smartmaze::carving
