#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace smartmaze {

/// What went wrong. The comment beside a code lists the error's details, in order.
enum class ErrorCode {
    // What a player types
    size_too_small,  // columns, rows
    too_many_cells,  // columns, rows, limit
    too_few_rings,
    too_many_rings,  // rings, limit of cells
    triangles_apart,
    bad_organic_size,     // limit of a side
    floors_out_of_range,  // floors, limit
    too_many_floors,      // floors, cells on each, limit of cells
    outside_maze,         // x, y, columns, rows
    no_such_ring,         // ring, rings
    outside_ring,         // place, ring, places
    outside_row,          // place, row, places
    no_such_floor,        // floor, floors
    cell_cut_out,         // x, y
    place_cut_out,        // place, ring
    start_on_goal,
    last_goal,
    too_many_goals,  // limit
    end_cut_out,
    bad_colour,     // text
    bad_seed,       // text, largest seed
    out_of_range,   // value, least, most
    name_too_long,  // limit
    empty_outline,
    needs_rows,
    cannot_weave,  // limit of cells
    piece_on_end,
    too_many_pieces,  // limit
    third_portal,
    second_minotaur,
    slope_leads_nowhere,
    past_solver_limit,  // limit
    too_many_players,   // limit
    book_too_large,     // limit of mazes, limit of cells
    too_few_different_mazes,
    too_fine_to_print,   // number of the maze
    cairo_missing,       // the library's file
    too_large_to_watch,  // limit of cells
    too_long_to_watch,   // limit of steps
    cannot_watch_weave,
    mouse_needs_squares,
    program_not_started,  // its name, the system's reason
    program_needs_shell,

    // Files
    file_missing,
    not_allowed,
    is_folder,
    disk_full,
    system_error,       // the system's reason
    file_too_large,     // limit in megabytes
    picture_too_large,  // limit in pixels
    unknown_extension,  // those that are known
    empty_file,
    unknown_format,
    unread_kind_of_file,  // its usual name
    out_of_memory,

    // Our own JSON files
    bad_json,
    json_too_large,  // limit
    json_too_deep,   // limit
    newer_version,   // the file's, ours
    missing_value,
    bad_value,
    wrong_count,  // found, wanted
    illegal_move,
    two_pieces_in_a_cell,
    run_too_long,  // limit

    // Share codes and challenges
    mistyped_code,
    newer_code,
    damaged_challenge,
    run_unfinished,

    // Other programs' files
    cut_short,
    ragged_row,
    post_missing,
    wall_in_cell,
    unknown_block,
    unclear_wall,           // the symbols
    unclear_symbol,         // the symbols, the one that is unclear
    no_such_symbol,         // symbol
    symbol_text_too_large,  // limit in megabytes
    bad_pyamaze_row,
    second_start,
    mark_between_cells,
    too_few_cells,
    bad_header,
    extra_row,  // rows
    bad_record,
    cell_twice,        // x, y as the file counts
    cell_missing,      // x, y as the file counts
    walls_disagree,    // x, y, x, y as the file counts
    bad_maz_length,    // bytes
    not_contest_size,  // columns, rows
    needs_squares,
    needs_one_floor,
    needs_no_crossings,
    too_large_to_emboss,        // most columns, most rows
    too_many_cells_for_format,  // limit
    model_not_closed,
    not_a_picture,
    bad_picture,
    unknown_tiff_compression,
    svg_too_large,      // limit of shapes, limit in megabytes
    too_fine_to_trace,  // limit of cells
    ends_need_a_picture,
    no_grid,
    bad_music,
};

/// An error and where it was found. view/text/error_messages turns it into a sentence.
struct Error {
    ErrorCode code;
    std::vector<std::string> details{};
    std::size_t line = 0;    ///< From 1, or 0 when it has none.
    std::size_t column = 0;  ///< From 1, or 0 when it has none.
    std::string key{};       ///< The JSON member at fault, such as "maze.start".
};

/// An error whose details are numbers.
template <class... Numbers>
Error error_with(ErrorCode code, Numbers... numbers) {
    return {code, {std::to_string(numbers)...}};
}

/// For an exception that nothing nearer could handle, such as running out of memory or threads.
Error error_from(const std::exception& thrown);

/// A value, or the error that prevented it.
template <class T, class E = Error>
class [[nodiscard]] Result {
public:
    Result(T value) : state_{std::move(value)} {}
    Result(E error) : state_{std::move(error)} {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const E& error() const { return std::get<1>(state_); }

private:
    std::variant<T, E> state_;
};

}  // namespace smartmaze
