#pragma once

#include <string>
#include <variant>
#include <vector>

#include "model/play/move.hpp"

namespace smartmaze::cli {

struct TypedMove {
    Direction direction{};
    bool is_by_compass = false;  ///< North is the top of the map, even where Up turns with a ring.
    Stride stride = Stride::step;
    bool is_pass = false;
    bool is_partners = false;  ///< It moves the second walker of a maze for two.
    int times = 1;
};

// clang-format off
enum class Keyword {
    where, look, untried, ball, pieces, hint, score, junction, undo, again, repeat, restart,
    new_maze, save, help, quit
};
// clang-format on

using TypedCommand = std::variant<TypedMove, Keyword>;

struct TypedLine {
    std::vector<TypedCommand> commands;
    std::string file;   ///< All that follows "save", as it was typed.
    std::string error;  ///< If any part was not understood. There are then no commands.
};

/// Reads a line such as "go east. 3 down" or "向右走三步", in any of the game's languages.
TypedLine parse_line(std::string_view line);

}  // namespace smartmaze::cli
