#include "view/text/error_messages.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

const char* pattern_for(ErrorCode code) {
    switch (code) {
    case ErrorCode::size_too_small:
        return phrase("{0} by {1} is too small. The smallest maze is 1 by 2.");
    case ErrorCode::too_many_cells: return phrase("{0} by {1} is past the limit of {2} cells.");
    case ErrorCode::too_few_rings: return phrase("A circle needs at least 2 rings.");
    case ErrorCode::too_many_rings: return phrase("{0} rings are past the limit of {1} cells.");
    case ErrorCode::triangles_apart:
        return phrase("Triangles in one column do not all touch. Use at least 2 columns.");
    case ErrorCode::floors_out_of_range: return phrase("A maze can have 1 to {1} floors, not {0}.");
    case ErrorCode::too_many_floors:
        return phrase("{0} floors of {1} cells are past the limit of {2} cells.");
    case ErrorCode::no_such_ring: return phrase("There is no ring {0}. The outermost is ring {1}.");
    case ErrorCode::outside_ring:
        return phrase("Ring {1} has no place {0}. Its last is place {2}.");
    case ErrorCode::no_such_floor:
        return phrase("There is no floor {0}. The top one is floor {1}.");
    case ErrorCode::place_cut_out: return phrase("Ring {1}, place {0} is cut out of the maze.");
    case ErrorCode::outside_maze:
        return phrase("Column {0}, row {1} is outside the maze, which is {2} by {3}.");
    case ErrorCode::cell_cut_out: return phrase("Column {0}, row {1} is cut out of the maze.");
    case ErrorCode::start_on_goal: return phrase("The start and a goal cannot share a cell.");
    case ErrorCode::last_goal: return phrase("A maze needs at least one goal.");
    case ErrorCode::too_many_goals: return phrase("A maze can have at most {0} goals.");
    case ErrorCode::end_cut_out: return phrase("The start and the goals cannot be cut out.");
    case ErrorCode::bad_colour:
        return phrase("“{0}” is not a colour. Try teal, #2a9d8f or rgb(42, 157, 143).");
    case ErrorCode::bad_seed:
        return phrase("“{0}” is not a seed. Use a whole number from 0 to {1}.");
    case ErrorCode::out_of_range: return phrase("{0} is out of range. Use {1} to {2}.");
    case ErrorCode::name_too_long: return phrase("The text is past the limit of {0} characters.");
    case ErrorCode::empty_outline:
        return phrase("That would leave fewer than two cells in the maze.");

    case ErrorCode::needs_rows:
        return phrase(
            "This kind of maze is built row by row, which a circle does not allow. Choose another "
            "kind or shape.");
    case ErrorCode::bad_music:
        return phrase("It is not MP3, WAV or FLAC music that can be played.");
    case ErrorCode::file_missing: return phrase("There is no such file or folder.");
    case ErrorCode::not_allowed: return phrase("The file or its folder is protected, or in use.");
    case ErrorCode::is_folder: return phrase("It is a folder, not a file.");
    case ErrorCode::disk_full: return phrase("The disk is full.");
    case ErrorCode::system_error: return phrase("The system says: {0}");
    case ErrorCode::file_too_large: return phrase("The file is past the limit of {0} MB.");
    case ErrorCode::picture_too_large:
        return phrase("The picture is past the limit of {0} pixels.");
    case ErrorCode::unknown_extension: return phrase("The name must end in one of these: {0}");
    case ErrorCode::empty_file: return phrase("It is empty.");
    case ErrorCode::unknown_format: return phrase("It is in no format that SmartMaze knows.");
    case ErrorCode::out_of_memory: return phrase("There is not enough memory.");

    case ErrorCode::bad_json: return phrase("The file is damaged or cut short here.");
    case ErrorCode::json_too_deep:
        return phrase("The file is nested past the limit of {0} levels.");
    case ErrorCode::newer_version:
        return phrase("A newer SmartMaze wrote it, in format {0}. This one reads up to {1}.");
    case ErrorCode::mistyped_code: return phrase("That code is not right. Check each character.");
    case ErrorCode::run_unfinished:
        return phrase("Finish the maze first. Your run is the challenge.");
    case ErrorCode::damaged_challenge:
        return phrase("Part of the challenge is missing or changed. Copy all of it again.");
    case ErrorCode::newer_code:
        return phrase("It comes from a later SmartMaze. Update the game to open it.");
    case ErrorCode::missing_value: return phrase("This value is missing.");
    case ErrorCode::bad_value: return phrase("This value is not valid.");
    case ErrorCode::wrong_count: return phrase("The count is {0}, but should be {1}.");
    case ErrorCode::illegal_move: return phrase("The saved run has a move that is not possible.");

    case ErrorCode::cut_short: return phrase("The maze is cut short here.");
    case ErrorCode::ragged_row: return phrase("This row does not line up with the others.");
    case ErrorCode::post_missing: return phrase("A post should stand here, as in the top row.");
    case ErrorCode::wall_in_cell:
        return phrase("This wall is inside a cell. The row may have slipped.");
    case ErrorCode::unknown_block:
        return phrase("This character is not a wall, an open block or a mark.");
    case ErrorCode::second_start: return phrase("This is a second start. A maze has only one.");
    case ErrorCode::mark_between_cells:
        return phrase("This mark is between two cells. Move it into one of them.");
    case ErrorCode::too_few_cells: return phrase("It has fewer than two open cells.");
    case ErrorCode::bad_header:
        return phrase("The header should give the type, height and width, and end with “map”.");
    case ErrorCode::extra_row: return phrase("The header gives {0} rows, but there are more.");
    case ErrorCode::bad_record:
        return phrase("Each line should be six numbers: x, y, north, east, south and west.");
    case ErrorCode::cell_twice: return phrase("The cell at x {0}, y {1} is given twice.");
    case ErrorCode::cell_missing: return phrase("The cell at x {0}, y {1} is missing.");
    case ErrorCode::walls_disagree:
        return phrase("The cells at x {0}, y {1} and x {2}, y {3} disagree about their wall.");
    case ErrorCode::bad_maz_length:
        return phrase("A .maz file has 256 or 1024 bytes, but this one has {0}.");
    case ErrorCode::not_contest_size:
        return phrase("A .maz file holds 16 by 16 or 32 by 32 cells, not {0} by {1}. Try .num.");
    case ErrorCode::needs_squares:
        return phrase("This format holds only square cells. Try .smaze, .svg or .png.");
    case ErrorCode::needs_one_floor:
        return phrase("This format holds only one floor. Try .smaze, .svg or .png.");
    case ErrorCode::not_a_picture: return phrase("It is not a PNG, JPEG or BMP picture.");
    case ErrorCode::bad_picture: return phrase("The picture is damaged or cut short.");
    case ErrorCode::no_grid: return phrase("No maze on a square grid was found in the picture.");
    }
    return "";
}

}  // namespace

std::string explain(const Error& error) {
    std::string cause = fill(catalog::look_up("", pattern_for(error.code)), error.details);
    if (error.column != 0) return tr("Line {0}, column {1}: {2}", error.line, error.column, cause);
    if (error.line != 0) return tr("Line {0}: {1}", error.line, cause);
    if (!error.key.empty()) return tr("At “{0}”: {1}", error.key, cause);
    return cause;
}

std::string explain_not_opened(const std::string& file, const Error& error) {
    return sentences({tr("Could not open {0}.", file), explain(error)});
}

std::string explain_not_saved(const std::string& file, const Error& error) {
    return sentences({tr("Could not save {0}.", file), explain(error)});
}

}  // namespace smartmaze
