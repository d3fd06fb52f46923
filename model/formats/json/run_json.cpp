#include "model/formats/json/run_json.hpp"

#include <algorithm>
#include <limits>

#include "model/adventure/world.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::json {
namespace {

constexpr std::string_view pass_name = "pass";
constexpr std::string_view teleport_name = "teleport";
constexpr std::string_view undo_name = "undo";

Value entry_to_json(const JournalEntry& entry, const Grid& grid) {
    Array line{entry.at.count(), name_of(entry.walker, end_names)};
    if (const auto* const walk = std::get_if<Walk>(&entry.move)) {
        line.emplace_back(name_of(walk->stride, stride_names));
        line.emplace_back(name_of(walk->direction, direction_names));
    } else if (const auto* const pass = std::get_if<Pass>(&entry.move)) {
        line.emplace_back(pass_name);
        line.emplace_back(name_of(pass->direction, direction_names));
    } else if (const auto* const teleport = std::get_if<Teleport>(&entry.move)) {
        line.emplace_back(teleport_name);
        line.push_back(json::to_json(teleport->to, grid));
    } else {
        line.emplace_back(undo_name);
    }
    return line;
}

JournalEntry entry_from(const Field& line, const Maze& maze, Millis earliest) {
    const Millis at{line.at(0).integer(earliest.count(), latest_time)};
    const auto walker = line.at(1).choice<End>(end_names);
    if (line.at(2).text() == undo_name) return {Undo{}, walker, at};
    if (line.at(2).text() == teleport_name)
        return {Teleport{cell_from(line.at(3), maze)}, walker, at};
    const auto direction = line.at(3).choice<Direction>(direction_names);
    if (line.at(2).text() == pass_name) return {Pass{direction}, walker, at};
    return {Walk{direction, line.at(2).choice<Stride>(stride_names)}, walker, at};
}

std::vector<Bookmark> bookmarks_from(const Field& list, const Maze& maze) {
    std::vector<Bookmark> bookmarks;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Field bookmark = list.at(i);
        const Field name = bookmark["name"];
        const Cell cell = cell_from(bookmark["at"], maze);
        bookmarks.push_back({name.accept(parse_name(name.text())), cell});
    }
    return bookmarks;
}

std::vector<Ball> balls_from(const Field& list, const Maze& maze) {
    if (list.size() > Ball::most_in_a_maze)
        list.fail(error_with(ErrorCode::out_of_range, list.size(), 0, Ball::most_in_a_maze));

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
        const Field position = list.at(i);
        const Millis at{position.at(0).integer(last.at.count(), latest_time)};
        const auto steps =
            position.at(1).integer(static_cast<std::int64_t>(last.steps), most_steps);
        ghost.push_back({at, static_cast<std::size_t>(steps), cell_from(position.at(2), maze)});
    }
    return ghost;
}

void write_run_setup(const RunSetup& setup, const Grid& grid, Object& run) {
    const RunOptions& options = setup.options;
    run["goal"] = to_json(setup.goal, grid);
    if (options.mode == Mode::adventure) {
        run["level"] = options.number;  // and no mode, so that version 1 can hold it
    } else {
        if (options.mode != Mode::free) run["mode"] = name_of(options.mode, mode_names);
        if (options.number != 0) run["number"] = options.number;
    }
    if (options.mode == Mode::chase)
        run["pursuit"] = name_of(setup.pursuer_speed, pursuer_speed_names);
    if (setup.base_time_limit > Millis{0}) {
        run["fair_time_ms"] = setup.base_time_limit.count();
        run["leeway"] = name_of(setup.time_limit_scale, time_limit_scale_names);
    }

    Array balls;
    for (const auto [cell, detour] : setup.balls)
        balls.push_back(Array{detour, to_json(cell, grid)});
    run["balls"] = std::move(balls);

    Array ghost;
    for (const auto& [at, steps, cell] : options.ghost)
        ghost.push_back(Array{at.count(), steps, to_json(cell, grid)});
    if (!ghost.empty()) run["ghost"] = std::move(ghost);
    if (!options.challenger.empty()) run["challenger"] = options.challenger;
    if (options.ghost_had_help) run["ghost_had_help"] = true;
}

/// `nearest_goal` is for a run that does not name the second walker's.
RunSetup run_setup_from(const Field& run, const Maze& maze, Cell nearest_goal) {
    RunSetup setup{nearest_goal};
    if (const auto goal = run.find("goal")) {
        setup.goal = cell_from(*goal, maze);
        if (!maze.is_goal(setup.goal) || (!maze.pieces.empty() && setup.goal != maze.goals.front()))
            goal->fail({ErrorCode::bad_value});
    }

    if (const auto mode = run.find("mode")) {
        setup.options.mode = mode->choice<Mode>(mode_names);
        if (setup.options.mode == Mode::adventure) mode->fail({ErrorCode::bad_value});
    }
    if (const auto number = run.find("number"))
        setup.options.number = static_cast<int>(number->integer(0, highest_number));
    if (const auto level = run.find("level"))
        setup.options = {Mode::adventure, static_cast<int>(level->integer(1, last_level))};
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

}  // namespace

Value to_json(const RunLog& log, const Grid& grid) {
    Array journal;
    for (const JournalEntry& entry : log.journal) journal.push_back(entry_to_json(entry, grid));

    Array bookmarks;
    for (const auto& [name, cell] : log.bookmarks)
        bookmarks.emplace_back(Object{{"name", name}, {"at", to_json(cell, grid)}});

    Object object;
    object["rules"] = rules_version;
    object["id"] = log.id;
    write_run_setup(log.setup, grid, object);
    write_aids(log.aids, object);
    object["elapsed_ms"] = log.elapsed.count();
    object["bookmarks"] = std::move(bookmarks);
    object["journal"] = std::move(journal);
    return object;
}

void replay(const Field& field, const Maze& maze, Run& run, Progress& progress) {
    const auto rules = field["rules"].integer(1, std::numeric_limits<int>::max());
    if (rules > rules_version)
        field["rules"].fail(error_with(ErrorCode::newer_version, rules, rules_version));

    run = Run{maze, run_setup_from(field, maze, run.setup().goal)};
    const Field journal = field["journal"];
    progress.begin(journal.size());
    for (std::size_t i = 0; i < journal.size(); ++i) {
        const Field line = journal.at(i);
        const Outcome outcome = run.apply(maze, entry_from(line, maze, run.elapsed()));
        if (outcome.kind == Outcome::Kind::too_long)
            journal.fail(error_with(ErrorCode::run_too_long, limits::steps));
        if (!outcome.moved()) line.fail({ErrorCode::illegal_move});
        progress.advance(outcome.path.size());
    }
    run.advance(Millis{field["elapsed_ms"].integer(run.elapsed().count(), latest_time)});

    if (const auto id = field.find("id")) run.set_id(id->natural());
    if (const auto list = field.find("bookmarks")) run.set_bookmarks(bookmarks_from(*list, maze));
    run.add_aids(aids_from(field));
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
