#pragma once

#include <algorithm>
#include <cstdlib>

#include "model/generate/site.hpp"

namespace smartmaze {
namespace simple {

/// Opens a route from the start to the goal that wanders, but leans towards the goal.
template <Topology T>
void open_route(Site<T>& site) {
    Maze& maze = site.maze;
    const Cell goal = maze.goals.front();
    const auto distance_left = [&, target = site.shape.point(goal)](Link link) {
        const Point point = site.shape.point(link.to);
        return std::abs(point.x - target.x) + std::abs(point.y - target.y);
    };

    std::vector<Cell> route{maze.start};
    BitSet tried;
    tried.insert(maze.start);
    while (!route.empty() && route.back() != goal) {
        site.progress.advance();
        Links ways;
        site.shape.for_each_link(route.back(), [&](Link link) {
            if (tried.contains(link.to)) return;
            if (site.is_free(link) || maze.is_open(link)) ways.push_back(link);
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

    for (std::size_t i = 1; i < route.size(); ++i) {
        maze.passages.insert(maze.grid.links(route[i - 1]).to(route[i])->edge);
    }
}

/// Gives every other cell one way to the route, so that no wall can shut it in.
template <Topology T>
void open_a_way_for_each_cell(Site<T>& site) {
    site.grow_everywhere(site.maze.start, [&](std::vector<Cell>& growing) {
        while (!growing.empty()) {
            if (site.random.one_in(3)) {
                std::swap(growing.back(), growing[site.random.below(growing.size())]);
            }
            const Links ways = site.frontier(growing.back());
            if (ways.empty()) {
                growing.pop_back();
            } else {
                site.carve(ways[site.random.below(ways.size())], growing);
            }
        }
    });
}

/// Chooses the walls at random among the edges that nothing needs open.
template <Topology T>
void choose_walls(Site<T>& site) {
    constexpr std::uint64_t wall_percent = 40;
    const auto for_each_free_edge = [&](auto visit) {
        site.progress.begin(site.shape.cell_count());
        for (Cell cell = 0; cell < site.shape.cell_count(); ++cell) {
            site.progress.advance();
            if (site.maze.cut.contains(cell)) continue;
            site.shape.for_each_link(cell, [&](Link link) {
                if (link.to > cell && site.is_free(link)) visit(link);
            });
        }
    };

    std::uint64_t edges = 0;
    std::uint64_t candidates = 0;
    for_each_free_edge([&](Link link) {
        ++edges;
        if (!site.maze.is_open(link)) ++candidates;
    });

    std::uint64_t walls = (edges * wall_percent + 50) / 100;
    for_each_free_edge([&](Link link) {
        if (site.maze.is_open(link)) return;
        if (site.random.below(candidates--) < walls) {
            --walls;
        } else {
            site.maze.passages.insert(link.edge);
        }
    });
}

}  // namespace simple

/// A random route, then random walls that never block it or shut a cell in. It has loops.
template <Topology T>
void carve_simple(Site<T>& site) {
    simple::open_route(site);
    simple::open_a_way_for_each_cell(site);
    simple::choose_walls(site);
}

}  // namespace smartmaze
