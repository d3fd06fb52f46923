#include "model/generate/carving/carver.hpp"

namespace smartmaze::carving {

/// Opens one way from each cell, to the left or to the row above.
BitSet carve_binary_tree(const CarveInput& input) {
    return carve_with(input, [](auto& carver) {
        for (Cell cell = 0; cell < carver.layout.cell_count(); ++cell) {
            carver.progress.check();
            if (carver.is_blocked(cell)) continue;
            if (const SideSet ways = carver.sides_to(Mark::reached, cell))
                carver.join(carver.random_step(cell, ways));
            carver.reach(cell);
        }
    });
}

}  // namespace smartmaze::carving
