#include "model/lab/solver.hpp"

namespace smartmaze::solvers {

/// Marks each passage as it walks it, and never takes one that has two marks. It needs no map, and
/// the passages with one mark are the way back.
Route tremaux(Search& search) {
    std::vector<std::uint8_t> marks(search.maze.grid.edge_count());
    const auto marks_on = [&](Link exit) { return marks[exit.edge]; };

    for (Cell cell = search.maze.start; !search.maze.is_goal(cell);) {
        const Links exits = search.maze.exits(cell);
        const Link* const way = std::ranges::min_element(exits, {}, marks_on);
        if (way == exits.end() || marks_on(*way) == 2) return {};

        // A new passage to an old place closes a loop, so it is marked both ways at once.
        if (marks_on(*way) == 0 && search.is_known(way->to)) {
            search.go_and_return(way->to);
            search.show_marks(way->edge, marks[way->edge] = 2);
        } else {
            search.move(way->to, marks_on(*way) == 0 ? StepKind::move : StepKind::retreat);
            search.show_marks(way->edge, ++marks[way->edge]);
            cell = way->to;
        }
    }
    return search.path();
}

}  // namespace smartmaze::solvers
