#include "model/formats/infer_start_and_goal.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

Ends contest_ends(const Grid& grid) {
    const auto side = static_cast<Cell>(grid.width());
    const Cell centre = (side / 2 - 1) * (side + 1);
    return {side * (side - 1), {centre, centre + 1, centre + side, centre + side + 1}, true};
}

Ends first_and_last(const Maze& maze) {
    Cell first = 0;
    Cell last = maze.grid.cell_count() - 1;
    while (maze.cut.contains(first)) ++first;
    while (maze.cut.contains(last)) --last;
    return {first, {last}, true};
}

Ends unmarked_ends(const Maze& maze, const EndHints& hints) {
    const std::vector<Cell>& gaps = hints.gaps;
    if (gaps.size() == 2 && gaps[0] != gaps[1]) return {gaps[0], {gaps[1]}, false};
    if (hints.may_be_contest && has_contest_size(maze.grid)) return contest_ends(maze.grid);
    return first_and_last(maze);
}

bool is_among(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

}  // namespace

bool has_contest_size(const Grid& grid) {
    return grid.width() == grid.height() && std::ranges::count(contest_sides, grid.width()) > 0;
}

Ends choose_ends(const Maze& maze, const EndHints& hints) {
    if (hints.start && !hints.goals.empty()) return {*hints.start, hints.goals, false};

    Ends ends = unmarked_ends(maze, hints);
    if (!hints.start && hints.goals.empty()) return ends;

    // With one end marked, the other is whichever unmarked end it leaves free.
    if (hints.start) {
        if (is_among(ends.goals, *hints.start)) ends.goals = {ends.start};
        return {*hints.start, ends.goals, true};
    }
    Cell start = is_among(hints.goals, ends.start) ? ends.goals.back() : ends.start;
    for (Cell cell = 0; is_among(hints.goals, start) && cell < maze.grid.cell_count(); ++cell) {
        if (!maze.cut.contains(cell)) start = cell;
    }
    return {start, hints.goals, true};
}

}  // namespace smartmaze
