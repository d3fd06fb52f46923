#include "model/generate/carving/site.hpp"
#include "model/generate/carving/strips.hpp"
#include "model/solve/cell_list.hpp"

namespace smartmaze::carving {
namespace {

/// Lists the cell's unreached neighbours, and bars them so that none is listed twice.
template <class G>
void widen(CellList& frontier, Site<G>& site, Cell cell) {
    site.ground.for_each_way(cell, [&](Way way) {
        Mark& mark = site.mark(way.to);
        frontier.push_if(mark == Mark::unreached, way.to);
        mark =
            static_cast<Mark>(static_cast<unsigned>(mark) & static_cast<unsigned>(Mark::reached));
    });
}

}  // namespace

/// Grows from the goal by a random one of the cells that touch the maze. A long frontier does not
/// fit the cache, so it gives up a handful at a time, which the memory can fetch together.
BitSet carve_prim(const Plot& plot) {
    const auto grow = [&](auto& site) {
        constexpr std::size_t largest_handful = 32;
        CellList frontier{plot.grid.cell_count()};
        CellList handful{largest_handful};
        site.grow_everywhere(site.ground.cell_for(plot.goal), [&](Cell root) {
            for (widen(frontier, site, root); !frontier.empty(); handful.clear()) {
                for (auto n = std::min(frontier.size() / 128 + 1, largest_handful); n > 0; --n) {
                    const Cell cell = frontier.take(site.dice.below(frontier.size()));
                    site.fetch_round(cell, 0);
                    site.fetch_round(cell, site.ground.pitch());
                    handful.push(cell);
                }
                for (const Cell cell : handful) {
                    site.open(site.any_way(cell, site.sides_to(Mark::reached, cell)).edge);
                    site.reach(cell);
                    widen(frontier, site, cell);
                }
            }
        });
    };

    // From about this size, the frontier crosses more rows than the processor remembers pages.
    const Grid& grid = plot.grid;
    if (grid.is_flat_squares() && std::min(grid.width(), grid.height()) > 1500) {
        return carve_on(Strips{std::get<Square>(grid.plan())}, plot, grow);
    }
    return carve_site(plot, grow);
}

}  // namespace smartmaze::carving
