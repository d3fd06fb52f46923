#include "model/formats/json/run_json.hpp"

#include <limits>

#include "model/formats/json/course_json.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace smartmaze::json {
namespace {

constexpr std::string_view pass_name = "pass";
constexpr std::string_view teleport_name = "teleport";
constexpr std::string_view undo_name = "undo";

Value to_json(const Entry& entry, const Grid& grid) {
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

Entry entry_from(const Field& line, const Maze& maze, Millis earliest) {
    const Millis at{line.at(0).integer(earliest.count(), latest_time)};
    const auto walker = line.at(1).choice<End>(end_names);
    if (line.at(2).text() == undo_name) return {Undo{}, walker, at};
    if (line.at(2).text() == teleport_name) {
        return {Teleport{cell_from(line.at(3), maze)}, walker, at};
    }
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

}  // namespace

Value to_json(const Logbook& logbook, const Grid& grid) {
    Array journal;
    for (const Entry& entry : logbook.journal) journal.push_back(to_json(entry, grid));

    Array bookmarks;
    for (const auto& [name, cell] : logbook.bookmarks) {
        bookmarks.emplace_back(Object{{"name", name}, {"at", to_json(cell, grid)}});
    }

    Object object;
    object["rules"] = rules_version;
    object["id"] = logbook.id;
    write_course(logbook.course, grid, object);
    write_aids(logbook.aids, object);
    object["elapsed_ms"] = logbook.elapsed.count();
    object["bookmarks"] = std::move(bookmarks);
    object["journal"] = std::move(journal);
    return object;
}

void replay(const Field& field, const Maze& maze, Run& run, Progress& progress) {
    const auto rules = field["rules"].integer(1, std::numeric_limits<int>::max());
    if (rules > rules_version) {
        field["rules"].refuse(error_with(Fault::newer_version, rules, rules_version));
    }

    run = Run{maze, course_from(field, maze, run.course().goal)};
    const Field journal = field["journal"];
    progress.begin(journal.size());
    for (std::size_t i = 0; i < journal.size(); ++i) {
        const Field line = journal.at(i);
        const Outcome outcome = run.apply(maze, entry_from(line, maze, run.elapsed()));
        if (!outcome.moved()) line.refuse({Fault::illegal_move});
        if (run.steps() > limits::steps)
            journal.refuse(error_with(Fault::out_of_range, run.steps(), 0, limits::steps));
        progress.advance(outcome.path.size());
    }
    run.advance(Millis{field["elapsed_ms"].integer(run.elapsed().count(), latest_time)});

    if (const auto id = field.find("id")) run.set_id(id->natural());
    if (const auto list = field.find("bookmarks")) run.set_bookmarks(bookmarks_from(*list, maze));
    run.note(aids_from(field));
}

}  // namespace smartmaze::json
