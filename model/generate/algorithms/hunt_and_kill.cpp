#include "model/generate/carving/carver.hpp"

namespace smartmaze::carving {

/// Walks at random until it is stuck, then hunts for the first cell that is left, joins it to the
/// maze and walks on from there.
BitSet carve_hunt_and_kill(const CarveInput& input) {
    return carve_with(input, [](auto& carver) {
        carver.grow_everywhere(0, [&](Cell cell) {
            if (const SideSet ways = carver.sides_to(Mark::reached, cell))
                carver.join(carver.random_step(cell, ways));
            while (const SideSet ways = carver.sides_to(Mark::unreached, cell)) {
                cell = carver.carve(carver.random_step(cell, ways));
            }
        });
    });
}

}  // namespace smartmaze::carving
