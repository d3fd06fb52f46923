#pragma once

#include "model/lab/search.hpp"

namespace smartmaze {

/// Each is in the file of its name in `solvers`. It returns its route, or an empty one.
namespace solvers {

Route breadth_first(Search& search);
Route depth_first(Search& search);
Route a_star(Search& search);
Route greedy(Search& search);
Route bidirectional(Search& search);
Route wall_follower(Search& search);
Route tremaux(Search& search);
Route dead_end_filling(Search& search);

}  // namespace solvers

enum class Solver {
    breadth_first,
    depth_first,
    a_star,
    greedy,
    bidirectional,
    wall_follower,
    tremaux,
    dead_end_filling
};

struct SolverSpec {
    Solver id;
    std::string_view name;  ///< In commands.
    Route (*solve)(Search&);
};

inline constexpr auto solver_specs = std::to_array<SolverSpec>({
    {Solver::breadth_first, "breadth-first", solvers::breadth_first},
    {Solver::depth_first, "depth-first", solvers::depth_first},
    {Solver::a_star, "a-star", solvers::a_star},
    {Solver::greedy, "greedy", solvers::greedy},
    {Solver::bidirectional, "bidirectional", solvers::bidirectional},
    {Solver::wall_follower, "wall-follower", solvers::wall_follower},
    {Solver::tremaux, "tremaux", solvers::tremaux},
    {Solver::dead_end_filling, "dead-end-filling", solvers::dead_end_filling},
});
static_assert(is_in_order(solver_specs));

inline constexpr auto solver_names = names_in(solver_specs);

struct SolverResult {
    Solver solver;
    Route route;
    std::size_t visited;    ///< Different cells.
    bool has_missed_route;  ///< It found none, although there is one.
};

/// By the walls alone.
SolverResult run_solver(Solver solver, const Maze& maze, Progress& progress = Progress::none());

struct WatchedSearch {
    SolverResult result;
    Trace trace;
};

Result<WatchedSearch> watch_solver(Solver solver, const Maze& maze,
                                   Progress& progress = Progress::none());

}  // namespace smartmaze
