#include "model/generate/carving/islands.hpp"

#include "model/solve/flood.hpp"

namespace smartmaze::carving {

std::vector<Island> islands_of(const Plot& plot) {
    const Grid& grid = plot.grid;
    const int y = (grid.height() + 1) / 2;
    const Cell middle = *grid.cell_at({(grid.row_length(y) + 1) / 2, y});
    const Cell count = grid.cell_count();
    if (plot.cut.empty()) return {{middle, count}};

    Progress aside = plot.progress.aside();
    std::vector<Island> islands;
    BitSet seen = plot.cut;
    for (Cell i = 0; i < count; ++i) {
        plot.progress.check();
        const Cell cell = (middle + i) % count;
        if (seen.contains(cell)) continue;
        islands.push_back({cell, flood(grid, cell, seen, aside, [](Link) { return true; })});
    }
    return islands;
}

}  // namespace smartmaze::carving
