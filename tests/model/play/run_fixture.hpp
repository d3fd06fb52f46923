#pragma once

#include "model/play/run.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/sample_mazes.hpp"

namespace smartmaze::test {

/// A run of a small drawn maze, played by commands at stated times.
struct RunFixture {
    explicit RunFixture(std::string_view drawing = fork_maze) : maze{maze_from(drawing)} {}

    /// Begins again with the test's own setup.
    void set(RunSetup setup) {
        setup.goal = maze.goals.front();
        run = Run{maze, std::move(setup)};
    }

    Outcome apply(Move move, End walker = End::start, Millis at = {}) {
        return run.apply(maze, {move, walker, at});
    }

    Point position() const { return maze.grid.point(run.walker(End::start).cell()); }

    Maze maze;
    Run run{maze};
};

}  // namespace smartmaze::test
