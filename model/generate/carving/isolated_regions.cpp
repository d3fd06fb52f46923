#include "model/generate/carving/isolated_regions.hpp"

#include "model/solve/flood_fill.hpp"

namespace smartmaze::carving {

std::vector<IsolatedRegion> isolated_regions_of(const CarveInput& input) {
    const Grid& grid = input.grid;
    const int y = (grid.height() + 1) / 2;
    const Cell middle = *grid.cell_at({(grid.row_length(y) + 1) / 2, y});
    const Cell count = grid.cell_count();
    if (input.cut.empty()) return {{middle, count}};

    Progress subtask = input.progress.subtask();
    std::vector<IsolatedRegion> islands;
    BitSet seen = input.cut;
    for (Cell i = 0; i < count; ++i) {
        input.progress.check();
        const Cell cell = (middle + i) % count;
        if (seen.contains(cell)) continue;
        islands.push_back({cell, flood(grid, cell, seen, subtask, [](Link) { return true; })});
    }
    return islands;
}

}  // namespace smartmaze::carving
