#include "view/text/error_messages.hpp"

#include <algorithm>

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

const char* pattern_for(ErrorCode code) {
    using enum ErrorCode;
    switch (code) {
    case size_too_small: return phrase("{0} by {1} is too small. The smallest maze is 1 by 2.");
    case too_many_cells: return phrase("{0} by {1} is past the limit of {2} cells.");
    case too_few_rings: return phrase("A circle needs at least 2 rings.");
    case too_many_rings: return phrase("{0} rings are past the limit of {1} cells.");
    case triangles_apart:
        return phrase("Triangles in one column do not all touch. Use at least 2 columns.");
    case floors_out_of_range: return phrase("A maze can have 1 to {1} floors, not {0}.");
    case too_many_floors: return phrase("{0} floors of {1} cells are past the limit of {2} cells.");
    case no_such_ring: return phrase("There is no ring {0}. The outermost is ring {1}.");
    case outside_ring: return phrase("Ring {1} has no place {0}. Its last is place {2}.");
    case no_such_floor: return phrase("There is no floor {0}. The top one is floor {1}.");
    case place_cut_out: return phrase("Ring {1}, place {0} is cut out of the maze.");
    case outside_maze:
        return phrase("Column {0}, row {1} is outside the maze, which is {2} by {3}.");
    case cell_cut_out: return phrase("Column {0}, row {1} is cut out of the maze.");
    case start_on_goal: return phrase("The start and a goal cannot share a cell.");
    case last_goal: return phrase("A maze needs at least one goal.");
    case too_many_goals: return phrase("A maze can have at most {0} goals.");
    case end_cut_out: return phrase("The start and the goals cannot be cut out.");
    case bad_colour:
        return phrase("“{0}” is not a colour. Try teal, #2a9d8f or rgb(42, 157, 143).");
    case bad_seed: return phrase("“{0}” is not a seed. Use a whole number from 0 to {1}.");
    case out_of_range: return phrase("{0} is out of range. Use {1} to {2}.");
    case name_too_long: return phrase("The text is past the limit of {0} characters.");
    case empty_outline: return phrase("That would leave fewer than two cells in the maze.");

    case bad_organic_size:
        return phrase("An organic maze has from 2 to {0} columns, and the same for its rows.");
    case outside_row: return phrase("There is no place {0} in row {1}, which has {2}.");
    case cannot_weave:
        return phrase(
            "Only one floor of squares can be woven, with at most {0} cells. Change the maze, or "
            "set the weave to 0.");
    case needs_rows:
        return phrase(
            "This kind of maze is built row by row, which this shape does not allow. Choose "
            "another kind or shape.");
    case piece_on_end: return phrase("A piece cannot share a cell with the start or a goal.");
    case too_many_pieces: return phrase("A maze can have at most {0} pieces.");
    case third_portal: return phrase("Two portals have that mark already. Choose another mark.");
    case second_minotaur: return phrase("A maze has room for only one minotaur.");
    case slope_leads_nowhere:
        return phrase("A slope must lead down to a cell beside it. Open a way first.");
    case past_solver_limit:
        return phrase(
            "The pieces have more than {0} states, which is past the solver's limit. Use a smaller "
            "maze or fewer marks.");
    case too_many_players: return phrase("One computer can have at most {0} players.");
    case bad_music: return phrase("It is not MP3, WAV or FLAC music that can be played.");
    case file_missing: return phrase("There is no such file or folder.");
    case not_allowed: return phrase("The file or its folder is protected, or in use.");
    case is_folder: return phrase("It is a folder, not a file.");
    case disk_full: return phrase("The disk is full.");
    case system_error: return phrase("The system says: {0}");
    case file_too_large: return phrase("The file is past the limit of {0} MB.");
    case picture_too_large: return phrase("The picture is past the limit of {0} pixels.");
    case unknown_extension: return phrase("The name must end in one of these: {0}");
    case empty_file: return phrase("It is empty.");
    case unclear_wall:
        return phrase(
            "It is not clear which of these is the wall: {0}. Name it, on the command line with "
            "--wall.");
    case unclear_symbol:
        return phrase(
            "It is not clear what “{1}” stands for. Correct it, or name the symbols, on the "
            "command line with --wall, --start and --goal.");
    case no_such_symbol: return phrase("The maze has no symbol “{0}”, or it was named twice.");
    case symbol_text_too_large:
        return phrase("A text of over {0} MB must be written with # for walls, or with posts.");
    case bad_pyamaze_row:
        return phrase(
            "Each line should be a cell, such as (2, 1), and then 0 or 1 for east, west, north and "
            "south.");
    case unread_kind_of_file:
        return phrase(
            "SmartMaze cannot read this {0} file. Show it on the screen, snip the maze, and paste "
            "it "
            "into the game; or save it as PNG.");
    case unknown_format:
        return phrase(
            "No maze was found in it. Choose a save, a picture, or a text with a row of symbols "
            "for each row of the maze.");
    case out_of_memory: return phrase("There is not enough memory.");

    case two_pieces_in_a_cell: return phrase("Another piece is in that cell already.");
    case bad_json: return phrase("The file is damaged or cut short here.");
    case json_too_large:
        return phrase("Besides its walls and moves, the file is past the limit of {0} values.");
    case json_too_deep: return phrase("The file is nested past the limit of {0} levels.");
    case newer_version:
        return phrase("A newer SmartMaze wrote it, in format {0}. This one reads up to {1}.");
    case mistyped_code: return phrase("That code is not right. Check each character.");
    case run_unfinished: return phrase("Finish the maze first. Your run is the challenge.");
    case damaged_challenge:
        return phrase("Part of the challenge is missing or changed. Copy all of it again.");
    case newer_code: return phrase("It comes from a later SmartMaze. Update the game to open it.");
    case missing_value: return phrase("This value is missing.");
    case bad_value: return phrase("This value is not valid.");
    case wrong_count: return phrase("The count is {0}, but should be {1}.");
    case run_too_long: return phrase("The run is past the limit of {0} steps.");
    case illegal_move: return phrase("The saved run has a move that is not possible.");

    case cut_short: return phrase("The maze is cut short here.");
    case ragged_row: return phrase("This row does not line up with the others.");
    case post_missing: return phrase("A post should stand here, as in the top row.");
    case wall_in_cell: return phrase("This wall is inside a cell. The row may have slipped.");
    case unknown_block: return phrase("This character is not a wall, an open block or a mark.");
    case second_start: return phrase("This is a second start. A maze has only one.");
    case mark_between_cells:
        return phrase("This mark is between two cells. Move it into one of them.");
    case too_few_cells: return phrase("It has fewer than two open cells.");
    case bad_header:
        return phrase("The header should give the type, height and width, and end with “map”.");
    case extra_row: return phrase("The header gives {0} rows, but there are more.");
    case bad_record:
        return phrase("Each line should be six numbers: x, y, north, east, south and west.");
    case cell_twice: return phrase("The cell at x {0}, y {1} is given twice.");
    case cell_missing: return phrase("The cell at x {0}, y {1} is missing.");
    case walls_disagree:
        return phrase("The cells at x {0}, y {1} and x {2}, y {3} disagree about their wall.");
    case bad_maz_length: return phrase("A .maz file has 256 or 1024 bytes, but this one has {0}.");
    case not_contest_size:
        return phrase("A .maz file holds 16 by 16 or 32 by 32 cells, not {0} by {1}. Try .num.");
    case needs_squares:
        return phrase("This format holds only square cells. Try .smaze, .pdf, .svg, .png or .stl.");
    case needs_one_floor:
        return phrase("This format holds only one floor. Try .smaze, .svg or .png.");
    case too_large_to_emboss:
        return phrase(
            "A braille page holds at most {0} columns by {1} rows. Make the maze smaller.");
    case too_many_cells_for_format:
        return phrase(
            "This format holds at most {0} cells. Make the maze smaller, or try .svg or .png.");
    case model_not_closed:
        return phrase("These walls do not make a sound model. Try another corridor width.");
    case book_too_large:
        return phrase(
            "A book holds at most {0} mazes, and {1} cells in all. Ask for fewer or smaller ones.");
    case too_few_different_mazes:
        return phrase(
            "There are not so many different mazes of that size. Ask for fewer or larger ones.");
    case too_fine_to_print:
        return phrase(
            "Maze {0} would have cells under 1 mm. Put fewer on a page, make it smaller, or export "
            "a picture.");
    case cairo_missing:
        return phrase(
            "Pages need the Cairo library, and {0} could not be loaded. Install Cairo, or "
            "reinstall SmartMaze.");
    case too_large_to_watch:
        return phrase("Steps can be shown for at most {0} cells. Choose a smaller maze.");
    case too_long_to_watch:
        return phrase(
            "That takes more than {0} steps. Choose a smaller maze or another algorithm.");
    case cannot_watch_weave:
        return phrase("The making of bridges and tunnels cannot be shown. Set the weave to 0.");
    case mouse_needs_squares:
        return phrase("A program needs one floor of squares, without bridges.");
    case program_not_started:
        return phrase("Could not start {0}: {1}. Check its name and its folder.");
    case program_needs_shell:
        return phrase("A batch file needs a shell. Name the program that it starts.");
    case needs_no_crossings:
        return phrase("This format cannot hold bridges and tunnels. Try .smaze, .svg or .png.");
    case not_a_picture:
        return phrase("It is not a PNG, JPEG, BMP, GIF, WebP, TIFF or SVG picture.");
    case unknown_tiff_compression:
        return phrase(
            "This TIFF is compressed in a way that SmartMaze cannot read. Save it as a PNG, and "
            "open that.");
    case svg_too_large:
        return phrase(
            "This SVG has more than {0} elements or {1} MB, or would take too long to draw. Save "
            "it as a PNG, and open that.");
    case too_fine_to_trace:
        return phrase(
            "A picture can be traced into at most {0} cells. Crop it to a part of the maze.");
    case ends_need_a_picture:
        return phrase("It is not a picture, so leave out --start-at and --goal-at.");
    case bad_picture: return phrase("The picture is damaged or cut short.");
    case no_grid:
        return phrase(
            "No maze was found in the picture. Try one that is sharp and evenly lit, and shows the "
            "whole maze and little else.");
    }
    return "";
}

std::string describe_loss(Loss loss) {
    switch (loss) {
    case Loss::ends: return tr("Opened again, it will have its start or goal elsewhere.");
    case Loss::cut_cells: return tr("Cells that are cut out become cells that are walled in.");
    case Loss::pieces:
        return tr(
            "This format cannot hold pieces, so only the walls were written. A .smaze file keeps "
            "them.");
    case Loss::working_pieces:
        return tr("The pieces are drawn, but only a .smaze file opens again with them.");
    case Loss::title: return tr("This format does not keep the title.");
    case Loss::solution: return tr("This format cannot show the solution.");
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

std::string describe_losses(const std::vector<Loss>& lost) {
    std::vector<std::string> parts(lost.size());
    std::ranges::transform(lost, parts.begin(), describe_loss);
    return sentences(parts);
}

}  // namespace smartmaze
