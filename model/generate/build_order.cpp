#include "model/generate/build_order.hpp"

namespace smartmaze {
namespace {

/// Outward from the goal, going on from the latest cell or from any.
std::vector<Edge> grown(const Maze& maze, bool from_any, Random& random) {
    std::vector<Edge> order;
    BitSet listed;
    for (std::vector growing{maze.goals.front()}; !growing.empty();) {
        if (from_any) std::swap(growing.back(), growing[random.below(growing.size())]);

        Links ways;
        for (const Link exit : maze.exits(growing.back())) {
            if (!listed.contains(exit.edge)) ways.push_back(exit);
        }
        if (ways.empty()) {
            growing.pop_back();
            continue;
        }

        const Link way = ways[random.below(ways.size())];
        listed.insert(way.edge);
        order.push_back(way.edge);
        growing.push_back(way.to);
    }
    return order;
}

}  // namespace

std::vector<Edge> build_order(const Maze& maze, Recipe recipe) {
    using enum Algorithm;
    const Algorithm algorithm = recipe.algorithm;
    const bool is_scattered = algorithm == kruskal || algorithm == division;

    Random random{recipe.seed};
    if (!spec_of(algorithm).needs_rows && !is_scattered)
        return grown(maze, algorithm != advanced && algorithm != hunt_and_kill, random);

    std::vector<Edge> order;
    maze.passages.for_each([&](std::size_t edge) {
        order.push_back(static_cast<Edge>(edge));
        if (is_scattered) std::swap(order.back(), order[random.below(order.size())]);
    });
    return order;
}

}  // namespace smartmaze
