#include "model/formats/format.hpp"

#include <algorithm>

#include "model/enum_names.hpp"
#include "model/formats/infer_start_and_goal.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/micromouse.hpp"
#include "model/formats/picture/embedded_maze.hpp"
#include "model/formats/tactile/brf.hpp"
#include "model/formats/tactile/stl.hpp"
#include "model/formats/text/ascii_walls.hpp"
#include "model/formats/text/block_text.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/formats/text/moving_ai.hpp"
#include "model/formats/text/pyamaze_table.hpp"
#include "model/formats/text/underscore_text.hpp"
#include "model/limits.hpp"

namespace smartmaze {
namespace {

using enum FormatSpec::Feature;

Result<std::string> save(const Document& document, const ExportStyle& style, Progress& progress) {
    return write_smaze(document, style.appearance_to_save(document), progress);
}

/// For a writer that takes the maze alone.
template <auto write>
Result<std::string> walls_only(const Document& document, const ExportStyle& /*style*/,
                               Progress& progress) {
    return write(document.maze, progress);
}

/// For a writer that takes the maze and its solution. The title goes above.
template <auto write>
Result<std::string> with_heading(const Document& document, const ExportStyle& style,
                                 Progress& progress) {
    const Maze& maze = document.maze;
    // The pieces are left out, so the solution is that of the walls alone.
    const Route route = style.with_solution ? solve(maze, progress) : Route{};
    return heading_for(document.title) + write(maze, route, progress);
}

Result<std::string> as_model(const Document& document, const ExportStyle& style,
                             Progress& progress) {
    return write_stl(document.maze, style.model, progress);
}

template <Cell most>
std::optional<Error> check_cells(const Grid& grid) {
    if (grid.cell_count() <= most) return std::nullopt;
    return error_with(ErrorCode::too_many_cells_for_format, most);
}

// Blocks are read last, since they would also recognise the others.
// clang-format off
constexpr auto format_specs = std::to_array<FormatSpec>({
    {Format::smaze, ".smaze", any_grid | title | cut_cells | ends, 1, 10, save},
    {Format::png, ".png", picture | any_grid | solution | cut_cells | ends, 1, 0},
    {Format::svg, ".svg", picture | any_grid | title | solution | cut_cells | ends, 20, 0},
    {Format::pdf, ".pdf", picture | write_only | any_grid | title | solution | cut_cells | ends,
     0, 0, nullptr, {}, check_cells<limits::page_cells>},
    {Format::posts, ".txt", title | solution | ends, 8, 4, with_heading<write_posts>,
     {1, begins_posts, read_posts}},
    {Format::blocks, ".blocks", title | solution | cut_cells | ends, 1, 1,
     with_heading<write_blocks>, {9, begins_blocks, read_blocks}},
    {Format::maz, ".maz", 0, 1, 0, walls_only<write_maz>, {}, check_contest_size},
    {Format::num, ".num", 0, 12, 0, walls_only<write_num>, {3, begins_num, read_num}},
    {Format::brf, ".brf", write_only | cut_cells | ends, 0, 0, walls_only<write_brf>, {},
     check_braille_size},
    {Format::stl, ".stl", write_only | any_shape | cut_cells | ends, 0, 0, as_model, {},
     check_cells<limits::model_cells>},
    {Format::moving_ai, ".map", 0, 1, 0, nullptr, {2, begins_moving_ai, read_moving_ai}},
    {Format::underscores, ".text", 0, 1, 0, nullptr, {4, begins_underscores, read_underscores}},
    {Format::pyamaze, ".csv", 0, 1, 0, nullptr, {5, begins_pyamaze, read_pyamaze}},
});
// clang-format on
static_assert(is_in_order(format_specs));

bool has_ends(const Maze& maze, const Ends& read) {
    return maze.start == read.start && std::ranges::is_permutation(maze.goals, read.goals);
}

/// A picture has gaps at its ends if both are on the border, and they are read from the top.
bool picture_keeps_ends(const Maze& maze) {
    const auto is_on_border = [&](Cell cell) { return maze.grid.links(cell).size() < 4; };
    const Cell goal = maze.goals.front();
    if (maze.goals.size() == 1 && is_on_border(maze.start) && is_on_border(goal))
        return maze.start < goal;
    return has_ends(maze, choose_ends(maze, {}));
}

bool keeps_ends(const Maze& maze, Format format) {
    // Other pictures are never opened again, so they have no ends to lose.
    if (format == Format::png) return !can_read_picture_of(maze.grid) || picture_keeps_ends(maze);
    if (spec_of(format).has(ends)) return true;
    return has_ends(maze, choose_ends(Maze{maze.grid}, {.may_be_contest = true}));
}

bool keeps_cut_cells(const Maze& maze, Format format, bool with_solution) {
    if (format == Format::blocks)
        return fits_a_block_a_cell(maze, with_solution ? solve(maze) : Route{});
    return spec_of(format).has(cut_cells);
}

}  // namespace

std::span<const FormatSpec> all_formats() {
    return format_specs;
}

bool can_read_picture_of(const Grid& grid) {
    return grid.is_flat_squares();
}

std::optional<Error> check_format_fits(const Grid& grid, Format format) {
    const FormatSpec& spec = spec_of(format);
    if (!spec.has(any_grid) && !spec.has(any_shape) && grid.shape() != Shape::square)
        return Error{ErrorCode::needs_squares};
    if (!spec.has(any_grid) && grid.floors() > 1) return Error{ErrorCode::needs_one_floor};
    if (!spec.has(any_grid) && grid.is_woven()) return Error{ErrorCode::needs_no_crossings};
    if (spec.check_size != nullptr) return spec.check_size(grid);

    const auto rows =
        static_cast<std::size_t>(grid.height()) * static_cast<std::size_t>(grid.floors());
    if (grid.cell_count() * spec.bytes_per_cell + rows * spec.bytes_per_row > limits::file_bytes)
        return error_with(ErrorCode::file_too_large, limits::file_megabytes);
    return std::nullopt;
}

std::vector<Loss> losses(const Document& document, Format format, bool with_solution) {
    const Maze& maze = document.maze;
    if (check_format_fits(maze.grid, format)) return {};
    if (spec_of(format).has(picture) && can_embed(maze.grid)) return {};

    std::vector<Loss> lost;
    if (!keeps_ends(maze, format)) lost.push_back(Loss::ends);
    if (!maze.cut.empty() && !keeps_cut_cells(maze, format, with_solution))
        lost.push_back(Loss::cut_cells);
    if (!document.title.empty() && !spec_of(format).has(title)) lost.push_back(Loss::title);
    if (with_solution && !spec_of(format).has(solution)) lost.push_back(Loss::solution);
    if (!maze.pieces.empty() && format != Format::smaze)
        lost.push_back(spec_of(format).has(picture) ? Loss::working_pieces : Loss::pieces);
    return lost;
}

}  // namespace smartmaze
