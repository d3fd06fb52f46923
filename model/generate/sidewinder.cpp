#include "model/generate/site.hpp"

namespace smartmaze::carving {

/// Cuts each row into corridors of random length, and gives each one way to the row above.
BitSet carve_sidewinder(const Plot& plot) {
    return carve_plot(plot, [](auto& site) {
        std::vector<Edge> ways_up;
        for (Cell cell = 0; cell < site.shape.cell_count(); ++cell) {
            site.progress.check();
            if (site.is_cut(cell)) continue;

            std::optional<Edge> onward;
            site.shape.for_each_link(cell, [&](Link link) {
                if (site.is_cut(link.to) || link.direction == Direction::left) return;
                if (link.direction == Direction::right) onward = link.edge;
                if (link.to < cell) ways_up.push_back(link.edge);
            });

            if (onward && (ways_up.empty() || site.random.one_in(2))) {
                site.open(*onward);
            } else if (!ways_up.empty()) {
                site.open(ways_up[site.random.below(ways_up.size())]);
                ways_up.clear();
            }
            site.reach(cell);
        }
    });
}

}  // namespace smartmaze::carving
