#include "model/formats/json/run_json.hpp"

#include <limits>

#include "model/formats/json/maze_json.hpp"
#include "model/text.hpp"

namespace smartmaze::json {
namespace {

constexpr std::string_view pass_name = "pass";
constexpr std::string_view teleport_name = "teleport";
constexpr std::int64_t latest_time = std::int64_t{1} << 48;

Value to_json(const Entry& entry, const Grid& grid) {
    Array line{entry.at.count(), name_of(entry.walker, end_names)};
    if (const auto* const walk = std::get_if<Walk>(&entry.move)) {
        line.emplace_back(name_of(walk->stride, stride_names));
        line.emplace_back(name_of(walk->direction, direction_names));
    } else if (const auto* const pass = std::get_if<Pass>(&entry.move)) {
        line.emplace_back(pass_name);
        line.emplace_back(name_of(pass->direction, direction_names));
    } else {
        line.emplace_back(teleport_name);
        line.push_back(json::to_json(grid.point(std::get<Teleport>(entry.move).to)));
    }
    return line;
}

Entry entry_from(const Field& line, const Maze& maze, Millis earliest) {
    const Millis at{line.at(0).integer(earliest.count(), latest_time)};
    const auto walker = line.at(1).choice<End>(end_names);
    if (line.at(2).text() == teleport_name) {
        return {Teleport{cell_from(line.at(3), maze)}, walker, at};
    }
    const auto direction = line.at(3).choice<Direction>(direction_names);
    if (line.at(2).text() == pass_name) return {Pass{direction}, walker, at};
    return {Walk{direction, line.at(2).choice<Stride>(stride_names)}, walker, at};
}

}  // namespace

Value to_json(const Run& run, const Grid& grid) {
    Array journal;
    for (const Entry& entry : run.journal()) journal.push_back(to_json(entry, grid));

    Array bookmarks;
    for (const auto& [name, cell] : run.bookmarks) {
        bookmarks.emplace_back(Object{{"name", name}, {"at", to_json(grid.point(cell))}});
    }

    Object object;
    object["rules"] = rules_version;
    object["goal"] = to_json(grid.point(run.walker(End::goal).origin()));
    object["elapsed_ms"] = run.elapsed.count();
    object["bookmarks"] = std::move(bookmarks);
    object["journal"] = std::move(journal);
    return object;
}

void replay(const Field& field, const Maze& maze, Run& run, Progress& progress) {
    const auto rules = field["rules"].integer(1, std::numeric_limits<int>::max());
    if (rules > rules_version) {
        field["rules"].refuse(error_with(Fault::newer_version, rules, rules_version));
    }

    if (const auto goal = field.find("goal")) {
        const Cell cell = cell_from(*goal, maze);
        if (!maze.is_goal(cell)) goal->refuse({Fault::bad_value});
        run = Run{maze, cell};
    }

    const Field journal = field["journal"];
    progress.begin(journal.size());
    for (std::size_t i = 0; i < journal.size(); ++i) {
        const Field line = journal.at(i);
        const Outcome outcome = run.apply(maze, entry_from(line, maze, run.elapsed));
        if (!outcome.moved()) line.refuse({Fault::illegal_move});
        progress.advance(outcome.steps + 1);
    }
    run.elapsed = Millis{field["elapsed_ms"].integer(run.elapsed.count(), latest_time)};

    const auto bookmarks = field.find("bookmarks");
    for (std::size_t i = 0; bookmarks && i < bookmarks->size(); ++i) {
        const Field bookmark = bookmarks->at(i);
        const Field name = bookmark["name"];
        const Cell cell = cell_from(bookmark["at"], maze);
        run.bookmarks.push_back({name.accept(parse_name(name.text())), cell});
    }
}

}  // namespace smartmaze::json
