#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "model/maze.hpp"
#include "model/random.hpp"

namespace smartmaze::test {

/// A judge of difficulty that shares no code with the game's walker. It sees the goal across the
/// plane, turns to the exit that points most nearly at it but misjudges each by up to a right
/// angle, and never steps into a dead end of one cell, which it can see from outside.
class ReferenceWalker {
public:
    explicit ReferenceWalker(const Maze& maze) : maze_{maze}, exits_(maze.grid.cell_count()) {
        for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
            for (const Link link : maze.exits(cell)) {
                if (maze.exits(link.to).size() == 1 && !maze.is_goal(link.to)) continue;
                exits_[cell].push_back({link.to, degrees_off(cell, link)});
            }
        }
    }

    std::size_t mean_steps(std::size_t walks) {
        std::size_t steps = 0;
        for (std::size_t i = 0; i < walks; ++i) steps += walk();
        return steps / walks;
    }

private:
    struct Exit {
        Cell to;
        long degrees_off;
    };

    long degrees_off(Cell cell, Link link) const {
        const Grid& grid = maze_.grid;
        const Cell goal = maze_.goals.front();
        if (is_stairs(link.direction)) {
            const auto floors_from = [&](Cell from) {
                return std::abs(grid.point(from).floor - grid.point(goal).floor);
            };
            return floors_from(link.to) < floors_from(cell) ? 0 : 180;
        }
        const auto place = [&](Cell of) { return grid.centre(of % grid.cells_per_floor()); };
        const Position a = place(link.to) - place(cell);
        const Position b = place(goal) - place(cell);
        const double angle = std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
        return std::lround(std::abs(angle) * 180 / std::numbers::pi);
    }

    std::size_t walk() {
        std::vector<char> visited(exits_.size());
        std::vector<Cell> way{maze_.start};
        std::size_t steps = 0;
        for (; !maze_.is_goal(way.back()); ++steps) {
            visited[way.back()] = 1;
            std::optional<Exit> best;
            for (Exit exit : exits_[way.back()]) {
                if (visited[exit.to] != 0) continue;
                exit.degrees_off += static_cast<long>(random_.below(181)) - 90;
                if (!best || exit.degrees_off < best->degrees_off) best = exit;
            }
            best ? way.push_back(best->to) : way.pop_back();
        }
        return steps;
    }

    const Maze& maze_;
    std::vector<std::vector<Exit>> exits_;
    Random random_{1};
};

}  // namespace smartmaze::test
