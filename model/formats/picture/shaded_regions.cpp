#include "model/formats/picture/shaded_regions.hpp"

#include "model/solve/flood_fill.hpp"

namespace smartmaze {

void cut_shaded_regions(BlockGrid& lattice, const Grid& grid, const BitSet& shaded,
                        Progress& progress) {
    const auto block_of = [&](Cell cell) {
        const auto [x, y, floor] = grid.point(cell);
        return Point{x * 2 - 1, y * 2 - 1};
    };
    const auto is_open = [&](Link link) {
        const Cell owner = link.edge / Square::edges_per_cell;
        const auto [x, y, floor] = block_of(owner);
        return link.edge == Square::right_of(owner) ? !lattice.is_solid(x + 1, y)
                                                    : !lattice.is_solid(x, y + 1);
    };

    BitSet seen;
    BitSet cut;
    progress.begin(grid.cell_count());
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (!shaded.contains(cell) || seen.contains(cell)) continue;
        std::size_t in_shade = 1;
        const std::size_t size = flood(grid, cell, seen, progress, [&](Link link) {
            if (is_open(link) && shaded.contains(link.to)) ++in_shade;
            return is_open(link);
        });
        if (in_shade * 2 > size) flood(grid, cell, cut, progress, is_open);
    }

    if (cut.size() + 2 > grid.cell_count()) return;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (cut.contains(cell)) lattice.set(block_of(cell).x, block_of(cell).y, true);
    }
}

}  // namespace smartmaze
