#include "model/formats/json/run_setup_json.hpp"

#include <algorithm>

#include "model/formats/json/maze_json.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::json {
namespace {

std::vector<Ball> balls_from(const Field& list, const Maze& maze) {
    if (list.size() > Ball::most_in_a_maze) {
        list.fail(error_with(ErrorCode::out_of_range, list.size(), 0, Ball::most_in_a_maze));
    }

    std::vector<Ball> balls;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Field ball = list.at(i);
        const Cell cell = cell_from(ball.at(1), maze);
        if (std::ranges::count(balls, cell, &Ball::cell) > 0) ball.fail({ErrorCode::bad_value});
        balls.push_back(
            {cell, static_cast<std::size_t>(ball.at(0).integer(0, Ball::longest_detour))});
    }
    return balls;
}

Ghost ghost_from(const Field& list, const Maze& maze) {
    Ghost ghost;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const GhostPosition last = ghost.empty() ? GhostPosition{} : ghost.back();
        const Field print = list.at(i);
        const Millis at{print.at(0).integer(last.at.count(), latest_time)};
        const auto steps = print.at(1).integer(static_cast<std::int64_t>(last.steps), most_steps);
        ghost.push_back({at, static_cast<std::size_t>(steps), cell_from(print.at(2), maze)});
    }
    return ghost;
}

}  // namespace

void write_run_setup(const RunSetup& setup, const Grid& grid, Object& run) {
    const RunOptions& options = setup.options;
    run["goal"] = to_json(setup.goal, grid);
    if (options.mode != Mode::free) run["mode"] = name_of(options.mode, mode_names);
    if (options.number != 0) run["number"] = options.number;
    if (options.mode == Mode::chase)
        run["pursuit"] = name_of(setup.pursuer_speed, pursuer_speed_names);
    if (setup.base_time_limit > Millis{0}) {
        run["fair_time_ms"] = setup.base_time_limit.count();
        run["leeway"] = name_of(setup.time_limit_scale, time_limit_scale_names);
    }

    Array balls;
    for (const auto [cell, detour] : setup.balls) {
        balls.push_back(Array{detour, to_json(cell, grid)});
    }
    run["balls"] = std::move(balls);

    Array ghost;
    for (const auto& [at, steps, cell] : options.ghost) {
        ghost.push_back(Array{at.count(), steps, to_json(cell, grid)});
    }
    if (!ghost.empty()) run["ghost"] = std::move(ghost);
    if (!options.challenger.empty()) run["challenger"] = options.challenger;
    if (options.ghost_had_help) run["ghost_had_help"] = true;
}

RunSetup run_setup_from(const Field& run, const Maze& maze, Cell nearest_goal) {
    RunSetup setup{nearest_goal};
    if (const auto goal = run.find("goal")) {
        setup.goal = cell_from(*goal, maze);
        if (!maze.is_goal(setup.goal)) goal->fail({ErrorCode::bad_value});
    }

    if (const auto mode = run.find("mode")) setup.options.mode = mode->choice<Mode>(mode_names);
    if (const auto number = run.find("number"))
        setup.options.number = static_cast<int>(number->integer(0, highest_number));
    if (const auto ghost = run.find("ghost")) setup.options.ghost = ghost_from(*ghost, maze);
    if (const auto name = run.find("challenger"))
        setup.options.challenger = name->accept(parse_name(name->text()));
    if (const auto helped = run.find("ghost_had_help"))
        setup.options.ghost_had_help = helped->flag();
    if (const auto balls = run.find("balls")) setup.balls = balls_from(*balls, maze);
    if (const auto time = run.find("fair_time_ms"))
        setup.base_time_limit = Millis{time->integer(0, latest_time)};
    if (const auto time_limit_scale = run.find("leeway"))
        setup.time_limit_scale = time_limit_scale->choice<TimeLimitScale>(time_limit_scale_names);
    if (const auto pursuer_speed = run.find("pursuit"))
        setup.pursuer_speed = pursuer_speed->choice<PursuerSpeed>(pursuer_speed_names);
    return setup;
}

void write_aids(Aids aids, Object& object) {
    if (aids.hint) object["used_hint"] = true;
    if (aids.solution) object["used_solution"] = true;
}

Aids aids_from(const Field& object) {
    const auto hint = object.find("used_hint");
    const auto solution = object.find("used_solution");
    return {hint && hint->flag(), solution && solution->flag()};
}

}  // namespace smartmaze::json
