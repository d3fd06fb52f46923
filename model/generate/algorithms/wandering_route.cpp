#include <cstdlib>

#include "model/generate/algorithms/growing_tree.hpp"

namespace smartmaze::carving {
namespace {

/// A route that wanders, but leans towards the goal. Empty if the outline leaves none.
template <class Layout>
std::vector<Step> find_route(Carver<Layout>& carver, Cell start, Cell goal) {
    const auto distance_left = [&, target = carver.layout.point(goal)](Step way) {
        const Point point = carver.layout.point(way.to);
        return std::abs(point.x - target.x) + std::abs(point.y - target.y);
    };

    std::vector<Step> route;
    std::vector<Step> ways;
    BitSet tried;
    for (Cell cell = start; cell != goal; cell = route.empty() ? start : route.back().to) {
        carver.progress.check();
        tried.insert(cell);
        ways.clear();
        carver.layout.for_each_step(cell, [&](Step way) {
            if (!tried.contains(way.to) && !carver.is_blocked(way.to)) ways.push_back(way);
        });

        if (!ways.empty()) {
            route.push_back(carver.random.one_in(4) ? std::ranges::min(ways, {}, distance_left)
                                                    : ways[carver.random.below(ways.size())]);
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
BitSet carve_simple(const CarveInput& input) {
    return carve_with(input, [&](auto& carver) {
        constexpr std::uint32_t jumps = 3;
        CellStack growing{carver.layout.cell_count()};
        const Cell start = carver.layout.cell_for(input.start);
        carver.grow_everywhere(start, [&](Cell root) {
            growing.push(root);
            if (root == start) {
                for (const Step way :
                     find_route(carver, start, carver.layout.cell_for(input.goal))) {
                    growing.push(carver.carve(way));
                    carver.report(CarveEvent::keep, way.to);
                }
            }
            grow_tree(carver, growing, jumps);
        });
    });
}

}  // namespace smartmaze::carving
