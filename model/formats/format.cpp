#include "model/formats/format.hpp"

#include <algorithm>

#include "model/enum_names.hpp"
#include "model/formats/infer_start_and_goal.hpp"
#include "model/formats/text/block_text.hpp"

namespace smartmaze {
namespace {

bool is_micromouse(Format format) {
    return format == Format::maz || format == Format::num;
}

bool has_ends(const Maze& maze, const Ends& ends) {
    return maze.start == ends.start && std::ranges::is_permutation(maze.goals, ends.goals);
}

/// A picture has gaps at its ends if both are on the border, and they are read from the top.
bool picture_keeps_ends(const Maze& maze) {
    const auto is_on_border = [&](Cell cell) { return maze.grid.links(cell).size() < 4; };
    const Cell goal = maze.goals.front();
    if (maze.goals.size() == 1 && is_on_border(maze.start) && is_on_border(goal)) {
        return maze.start < goal;
    }
    return has_ends(maze, choose_ends(maze, {}));
}

bool keeps_ends(const Maze& maze, Format format) {
    // Other pictures are never opened again, so they have no ends to lose.
    if (format == Format::png) return !maze.grid.is_flat_squares() || picture_keeps_ends(maze);
    if (!is_micromouse(format)) return true;
    return has_ends(maze, choose_ends(Maze{maze.grid}, {.may_be_contest = true}));
}

bool keeps_cut_cells(const Maze& maze, Format format, bool with_solution) {
    if (format == Format::blocks) {
        return fits_a_block_a_cell(maze, with_solution ? solve(maze) : Route{});
    }
    return format != Format::posts && !is_micromouse(format);
}

}  // namespace

std::string_view extension_for(Format format) {
    return name_of(format, format_extensions);
}

std::optional<Error> check_format_fits(const Grid& grid, Format format) {
    if (format == Format::smaze || format == Format::svg || format == Format::png) return {};
    if (grid.shape() != Shape::square) return Error{ErrorCode::needs_squares};
    if (grid.floors() > 1) return Error{ErrorCode::needs_one_floor};
    return {};
}

std::vector<Loss> losses(const Document& document, Format format, bool with_solution) {
    const Maze& maze = document.maze;
    if (check_format_fits(maze.grid, format)) return {};

    const bool holds_title = format != Format::png && !is_micromouse(format);
    const bool shows_solution = format != Format::smaze && !is_micromouse(format);

    std::vector<Loss> lost;
    if (!keeps_ends(maze, format)) lost.push_back(Loss::ends);
    if (!maze.cut.empty() && !keeps_cut_cells(maze, format, with_solution)) {
        lost.push_back(Loss::cut_cells);
    }
    if (!document.title.empty() && !holds_title) lost.push_back(Loss::title);
    if (with_solution && !shows_solution) lost.push_back(Loss::solution);
    return lost;
}

}  // namespace smartmaze
