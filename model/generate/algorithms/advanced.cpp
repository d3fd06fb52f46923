#include "model/generate/carving/signposts.hpp"
#include "model/generate/carving/site.hpp"
#include "model/solve/cell_list.hpp"

namespace smartmaze::carving {

/// Depth-first search from the goal.
BitSet carve_advanced(const Plot& plot) {
    return carve_site<Signposts>(plot, [&](auto& site) {
        CellList forks{site.ground.cell_count()};
        site.grow_everywhere(site.ground.cell_for(plot.goal), [&](Cell cell) {
            for (SideSet ways = site.ways_on(cell);;) {
                while (ways == 0) {
                    if (forks.empty()) return;
                    cell = forks.pop();
                    ways = site.ways_on(cell);
                }
                const Lead lead = site.any_lead(cell, ways);
                forks.push_if(is_choice(ways), cell);
                site.fetch_round(cell, site.ground.lookahead());
                cell = site.carve(lead.way);
                ways = lead.ways_on;
            }
        });
    });
}

}  // namespace smartmaze::carving
