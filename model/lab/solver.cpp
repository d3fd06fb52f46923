#include "model/lab/solver.hpp"

#include "model/limits.hpp"

namespace smartmaze {

namespace {

SolverResult run_with(TraceWriter* writer, Solver solver, const Maze& maze, Progress& progress) {
    Search search{maze, writer, progress};
    Route route = solver_specs.at(static_cast<std::size_t>(solver)).solve(search);
    const bool has_missed_route = route.empty() && !solve(maze, progress).empty();
    return {solver, std::move(route), search.visited(), has_missed_route};
}

}  // namespace

SolverResult run_solver(Solver solver, const Maze& maze, Progress& progress) {
    return run_with(nullptr, solver, maze, progress);
}

Result<WatchedSearch> watch_solver(Solver solver, const Maze& maze, Progress& progress) {
    if (auto error = check_watchable(maze.grid)) return *error;
    TraceWriter writer{maze.grid};
    SolverResult result = run_with(&writer, solver, maze, progress);
    writer.add_step(StepKind::done, result.route.empty() ? maze.start : result.route.back());
    for (const Cell cell : result.route) writer.set_role(cell, CellRole::on_route);
    if (writer.is_full()) return error_with(ErrorCode::too_long_to_watch, limits::watched_steps);
    return WatchedSearch{std::move(result), writer.finish()};
}

}  // namespace smartmaze
