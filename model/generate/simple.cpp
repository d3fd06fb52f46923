#include <cstdlib>

#include "model/generate/growing_tree.hpp"

namespace smartmaze::carving {
namespace {

/// A route that wanders, but leans towards the goal. Empty if the outline leaves none.
template <Topology T>
std::vector<Cell> find_route(Site<T>& site, Cell start, Cell goal) {
    const auto distance_left = [&, target = site.shape.point(goal)](Link link) {
        const Point point = site.shape.point(link.to);
        return std::abs(point.x - target.x) + std::abs(point.y - target.y);
    };

    std::vector<Cell> route{start};
    BitSet tried;
    tried.insert(start);
    while (!route.empty() && route.back() != goal) {
        site.progress.check();
        Links ways;
        site.shape.for_each_link(route.back(), [&](Link link) {
            if (!tried.contains(link.to) && !site.is_cut(link.to)) ways.push_back(link);
        });
        if (ways.empty()) {
            route.pop_back();
            continue;
        }
        const Link way = site.random.one_in(4) ? std::ranges::min(ways, {}, distance_left)
                                               : ways[site.random.below(ways.size())];
        tried.insert(way.to);
        route.push_back(way.to);
    }
    return route;
}

}  // namespace

/// A random route, and one way to it from every other cell. These are what the random walls of a
/// Simple maze must not block; thin_walls() then chooses those.
BitSet carve_simple(const Plot& plot) {
    return carve_plot(plot, [&](auto& site) {
        constexpr std::uint32_t jumps = 3;
        CellList growing{site.shape.cell_count()};
        site.grow_everywhere(plot.start, [&](Cell root) {
            growing.push(root);
            if (root == plot.start) {
                const std::vector<Cell> route = find_route(site, root, plot.goal);
                for (std::size_t i = 1; i < route.size(); ++i) {
                    growing.push(site.carve(*plot.grid.links(route[i - 1]).to(route[i])));
                }
            }
            grow_tree(site, growing, jumps);
        });
    });
}

}  // namespace smartmaze::carving
