#include "model/generate/site.hpp"
#include "model/solve/cell_list.hpp"

namespace smartmaze::carving {

/// Grows from the goal by a random one of the cells that touch the maze.
BitSet carve_prim(const Plot& plot) {
    return carve_plot(plot, [&](auto& site) {
        CellList frontier{site.shape.cell_count()};
        const auto widen_round = [&](Cell cell) {
            site.shape.for_each_link(cell, [&](Link link) {
                Mark& mark = site.marks[link.to];
                frontier.push_if(mark == Mark::unreached, link.to);
                mark = std::max(mark, Mark::waiting);
            });
        };

        site.grow_everywhere(plot.goal, [&](Cell root) {
            widen_round(root);
            while (!frontier.empty()) {
                const Cell cell = frontier.take(site.random.below(frontier.size()));
                site.open(site.any_link(cell, site.sides_to(Mark::reached, cell)).edge);
                site.reach(cell);
                widen_round(cell);
            }
        });
    });
}

}  // namespace smartmaze::carving
