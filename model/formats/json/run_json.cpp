#include "model/formats/json/run_json.hpp"

#include <limits>

#include "model/formats/json/maze_json.hpp"
#include "model/formats/json/run_setup_json.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::json {
namespace {

constexpr std::string_view pass_name = "pass";
constexpr std::string_view teleport_name = "teleport";
constexpr std::string_view undo_name = "undo";

Value to_json(const JournalEntry& entry, const Grid& grid) {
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

Value to_json(const RunLog& log, const Grid& grid) {
    Array journal;
    for (const JournalEntry& entry : log.journal) journal.push_back(to_json(entry, grid));

    Array bookmarks;
    for (const auto& [name, cell] : log.bookmarks) {
        bookmarks.emplace_back(Object{{"name", name}, {"at", to_json(cell, grid)}});
    }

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
    if (rules > rules_version) {
        field["rules"].fail(error_with(ErrorCode::newer_version, rules, rules_version));
    }

    run = Run{maze, run_setup_from(field, maze, run.setup().goal)};
    const Field journal = field["journal"];
    progress.begin(journal.size());
    for (std::size_t i = 0; i < journal.size(); ++i) {
        const Field line = journal.at(i);
        const Outcome outcome = run.apply(maze, entry_from(line, maze, run.elapsed()));
        if (!outcome.moved()) line.fail({ErrorCode::illegal_move});
        if (run.steps() > limits::steps)
            journal.fail(error_with(ErrorCode::out_of_range, run.steps(), 0, limits::steps));
        progress.advance(outcome.path.size());
    }
    run.advance(Millis{field["elapsed_ms"].integer(run.elapsed().count(), latest_time)});

    if (const auto id = field.find("id")) run.set_id(id->natural());
    if (const auto list = field.find("bookmarks")) run.set_bookmarks(bookmarks_from(*list, maze));
    run.add_aids(aids_from(field));
}

}  // namespace smartmaze::json
