#pragma once

#include "model/document.hpp"
#include "model/formats/text/line_reader.hpp"

/// The files of micromouse tools, which give each cell's four walls from the bottom left: .num as
/// lines of "x y N E S W", and .maz as a byte for each cell.
namespace smartmaze {

bool begins_num(const LineReader& lines);
Result<Document> read_num(const LineReader& lines, Progress& progress);
std::string write_num(const Maze& maze, Progress& progress);

/// Whether the bytes hold nothing but wall bits, as no text does.
bool is_maz(std::string_view bytes);
Result<Document> read_maz(std::string_view bytes, Progress& progress);

/// Refuses a maze that is not 16 by 16 or 32 by 32: the file's length is all that tells its size.
Result<std::string> write_maz(const Maze& maze, Progress& progress);

/// A .maz file holds only the sizes of a contest.
std::optional<Error> check_contest_size(const Grid& grid);

}  // namespace smartmaze
