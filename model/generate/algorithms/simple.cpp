#include <cstdlib>

#include "model/generate/algorithms/growing_tree.hpp"

namespace smartmaze::carving {
namespace {

/// A route that wanders, but leans towards the goal. Empty if the outline leaves none.
template <class G>
std::vector<Way> find_route(Site<G>& site, Cell start, Cell goal) {
    const auto distance_left = [&, target = site.ground.point(goal)](Way way) {
        const Point point = site.ground.point(way.to);
        return std::abs(point.x - target.x) + std::abs(point.y - target.y);
    };

    std::vector<Way> route;
    std::vector<Way> ways;
    BitSet tried;
    for (Cell cell = start; cell != goal; cell = route.empty() ? start : route.back().to) {
        site.progress.check();
        tried.insert(cell);
        ways.clear();
        site.ground.for_each_way(cell, [&](Way way) {
            if (!tried.contains(way.to) && !site.is_barred(way.to)) ways.push_back(way);
        });

        if (!ways.empty()) {
            route.push_back(site.dice.one_in(4) ? std::ranges::min(ways, {}, distance_left)
                                                : ways[site.dice.below(ways.size())]);
        } else if (!route.empty()) {
            route.pop_back();
        } else {
            break;
        }
    }
    return route;
}

}  // namespace

/// A random route, and one way to it from every other cell. These are what the random walls of a
/// Simple maze must not block; thin_walls() then chooses those.
BitSet carve_simple(const Plot& plot) {
    return carve_site(plot, [&](auto& site) {
        constexpr std::uint32_t jumps = 3;
        CellList growing{site.ground.cell_count()};
        const Cell start = site.ground.cell_for(plot.start);
        site.grow_everywhere(start, [&](Cell root) {
            growing.push(root);
            if (root == start) {
                for (const Way way : find_route(site, start, site.ground.cell_for(plot.goal))) {
                    growing.push(site.carve(way));
                }
            }
            grow_tree(site, growing, jumps);
        });
    });
}

}  // namespace smartmaze::carving
