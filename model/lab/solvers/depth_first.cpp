#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Takes any new exit, and at a dead end goes back to the last cell that has one left.
Route depth_first(Search& search) {
    const auto new_exit_of = [&](Cell cell) -> std::optional<Cell> {
        for (const Link exit : search.maze.exits(cell)) {
            if (!search.is_known(exit.to)) return exit.to;
        }
        return std::nullopt;
    };

    const Route& path = search.path();
    while (!search.maze.is_goal(path.back())) {
        const auto fork = std::find_if(path.rbegin(), path.rend(), new_exit_of);
        if (fork == path.rend()) return {};

        if (fork != path.rbegin()) search.back_up(static_cast<std::size_t>(fork - path.rbegin()));
        search.move(new_exit_of(path.back()).value());
    }
    return path;
}

}  // namespace smartmaze::solvers
