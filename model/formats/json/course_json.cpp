#include "model/formats/json/course_json.hpp"

#include <algorithm>

#include "model/formats/json/maze_json.hpp"
#include "model/text.hpp"

namespace smartmaze::json {
namespace {

std::vector<Ball> balls_from(const Field& list, const Maze& maze) {
    if (list.size() > Ball::most_in_a_maze) {
        list.refuse(error_with(Fault::out_of_range, list.size(), 0, Ball::most_in_a_maze));
    }

    std::vector<Ball> balls;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Field ball = list.at(i);
        const Cell cell = cell_from(ball.at(1), maze);
        if (std::ranges::count(balls, cell, &Ball::cell) > 0) ball.refuse({Fault::bad_value});
        balls.push_back(
            {cell, static_cast<std::size_t>(ball.at(0).integer(0, Ball::longest_detour))});
    }
    return balls;
}

Ghost ghost_from(const Field& list, const Maze& maze) {
    Ghost ghost;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Footprint last = ghost.empty() ? Footprint{} : ghost.back();
        const Field print = list.at(i);
        const Millis at{print.at(0).integer(last.at.count(), latest_time)};
        const auto steps = print.at(1).integer(static_cast<std::int64_t>(last.steps), most_steps);
        ghost.push_back({at, static_cast<std::size_t>(steps), cell_from(print.at(2), maze)});
    }
    return ghost;
}

}  // namespace

void write_course(const Course& course, const Grid& grid, Object& run) {
    const Terms& terms = course.terms;
    run["goal"] = to_json(course.goal, grid);
    if (terms.mode != Mode::free) run["mode"] = name_of(terms.mode, mode_names);
    if (terms.number != 0) run["number"] = terms.number;
    if (terms.mode == Mode::chase) run["pursuit"] = name_of(course.pursuit, pursuit_names);
    if (course.fair_time > Millis{0}) {
        run["fair_time_ms"] = course.fair_time.count();
        run["leeway"] = name_of(course.leeway, leeway_names);
    }

    Array balls;
    for (const auto [cell, detour] : course.balls) {
        balls.push_back(Array{detour, to_json(cell, grid)});
    }
    run["balls"] = std::move(balls);

    Array ghost;
    for (const auto& [at, steps, cell] : terms.ghost) {
        ghost.push_back(Array{at.count(), steps, to_json(cell, grid)});
    }
    if (!ghost.empty()) run["ghost"] = std::move(ghost);
    if (!terms.challenger.empty()) run["challenger"] = terms.challenger;
    if (terms.ghost_had_help) run["ghost_had_help"] = true;
}

Course course_from(const Field& run, const Maze& maze, Cell nearest_goal) {
    Course course{nearest_goal};
    if (const auto goal = run.find("goal")) {
        course.goal = cell_from(*goal, maze);
        if (!maze.is_goal(course.goal)) goal->refuse({Fault::bad_value});
    }

    if (const auto mode = run.find("mode")) course.terms.mode = mode->choice<Mode>(mode_names);
    if (const auto number = run.find("number"))
        course.terms.number = static_cast<int>(number->integer(0, highest_number));
    if (const auto ghost = run.find("ghost")) course.terms.ghost = ghost_from(*ghost, maze);
    if (const auto name = run.find("challenger"))
        course.terms.challenger = name->accept(parse_name(name->text()));
    if (const auto helped = run.find("ghost_had_help"))
        course.terms.ghost_had_help = helped->flag();
    if (const auto balls = run.find("balls")) course.balls = balls_from(*balls, maze);
    if (const auto time = run.find("fair_time_ms"))
        course.fair_time = Millis{time->integer(0, latest_time)};
    if (const auto leeway = run.find("leeway"))
        course.leeway = leeway->choice<Leeway>(leeway_names);
    if (const auto pursuit = run.find("pursuit"))
        course.pursuit = pursuit->choice<Pursuit>(pursuit_names);
    return course;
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
