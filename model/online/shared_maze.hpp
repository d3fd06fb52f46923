#pragma once

#include <span>

#include "model/document.hpp"
#include "model/online/protocol_error.hpp"

/// The text of a maze that is sent between players, and the checks of runs made on it.
namespace smartmaze::online {

/// The document as a .smaze file without its run, unless it is too large to play together.
ProtocolResult<std::string> write_shared_maze(const Document& document);

/// Reads a stranger's .smaze file in bounded time: the size is checked first, and a run or a
/// picture is ignored.
ProtocolResult<Document> read_shared_maze(std::string_view text);

/// A maze that a server has checked.
struct SharedMaze {
    Maze maze;
    std::string title;
    std::string text;                              ///< As write_shared_maze() gives it.
    std::vector<std::uint32_t> to_go;              ///< By cell, the steps to the nearest goal.
    std::shared_ptr<const PuzzleSolver> solver{};  ///< If it has pieces.

    /// Where the pieces leave no way, or too many to work out, it goes by the walls alone.
    std::size_t distance_left(const Run& run) const;
    /// Roughly the memory that it takes.
    std::size_t bytes() const;
};

/// Also refuses a maze whose goal cannot be reached.
ProtocolResult<SharedMaze> check_shared_maze(std::string_view text);

/// The run that these moves make. Nothing if one of them is not possible, or they are too many.
std::optional<Run> replay(const Maze& maze, std::span<const Walk> walks);

/// The moves of a run that can be ranked: finished, from the start, on foot and with no help.
std::optional<std::vector<Walk>> rankable_walks(const Run& run);

}  // namespace smartmaze::online
