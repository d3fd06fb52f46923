#include "model/play/score.hpp"
#include "model/solve/puzzle_solver.hpp"

#include <cmath>

namespace smartmaze {
namespace {

std::int64_t whole(std::size_t count) {
    return static_cast<std::int64_t>(count);
}

/// Full points up to the ideal, and half for taking twice that.
Points share(std::int64_t most, std::int64_t ideal, std::int64_t taken) {
    if (taken <= ideal) return {most, most};

    const double part = static_cast<double>(ideal) / static_cast<double>(taken);
    return {std::llround(static_cast<double>(most) * part), most};
}

}  // namespace

std::int64_t Score::excess() const {
    return whole(steps) - whole(shortest);
}

std::int64_t Score::total() const {
    return for_size.won + for_time.won + for_steps.won + for_route.won + for_balls.won;
}

std::int64_t Score::most() const {
    return for_size.most + for_time.most + for_steps.most + for_route.most + for_balls.most;
}

Stars stars_of(const Run& run, std::size_t par) {
    return {run.moves(), par, run.balls_collected() == run.setup().balls.size()};
}

std::optional<std::size_t> par_of(const Maze& maze, const RunSetup& setup, Progress& progress) {
    return PuzzleSolver{maze, setup.ball_cells(), progress}.fewest_moves();
}

std::size_t estimate_par(const RunSetup& setup, std::size_t fewest_moves) {
    for (const Ball ball : setup.balls) fewest_moves += 2 * ball.detour;
    return fewest_moves;
}

Score score(const Run& run, std::size_t shortest_moves, Scoring scoring) {
    using namespace std::chrono_literals;

    Score result{run.elapsed(), shortest_moves, run.steps()};
    const std::size_t new_cells =
        run.walker(End::start).visited().size() + run.walker(End::goal).visited().size() - 2;
    result.repeated = run.steps() - std::min(new_cells, run.steps());  // a portal takes no step
    for (const Ball ball : run.setup().balls) {
        if (run.is_collected(ball)) result.detours += 2 * ball.detour;
    }
    result.balls = run.balls_collected();
    result.balls_in_all = run.setup().balls.size();
    result.aids = run.aids();

    const std::int64_t size = 100 + 5 * whole(shortest_moves);
    const std::int64_t ideal = whole(shortest_moves + result.detours);
    const Millis par = 10s + 500ms * ideal;
    if (run.is_puzzle()) {
        // Pieces send a walker back over the same ground, which is no fault.
        const std::size_t extra =
            run.steps() - std::min(run.steps(), shortest_moves + result.detours);
        result.repeated = std::min(result.repeated, result.detours / 2 + extra);
    }
    result.for_size = {size, size};
    result.for_time =
        share(scoring == Scoring::timed ? size / 2 : 0, par.count(), result.time.count());
    result.for_steps = share(size - result.for_time.most, ideal,
                             ideal + whole(result.repeated) - whole(result.detours / 2));
    result.for_route = share(size, ideal, whole(result.steps));
    result.for_balls = {size / 10 * whole(result.balls), size / 10 * whole(result.balls_in_all)};
    return result;
}

}  // namespace smartmaze
