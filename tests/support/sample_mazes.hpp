#pragma once

#include <string_view>

namespace smartmaze::test {

/// A junction at 3,1 with a dead end beyond it. The goal is 5 moves from the start.
constexpr std::string_view fork_maze = R"(
    +---+---+---+---+
    | S             |
    +---+---+   +   +
    | G         |   |
    +---+---+---+---+)";

}  // namespace smartmaze::test
