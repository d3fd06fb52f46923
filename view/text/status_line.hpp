#pragma once

#include "model/state/game_state.hpp"

/// How the game stands: whether it is in play or in draw, and the figures that matter there.
namespace smartmaze {

/// For the line above the maze.
std::string shown_status(const GameState& state);
std::string spoken_status(const GameState& state);

/// The tool, and whether the pen is down.
std::string pen_status(const GameState& state);

/// Which colours are too faint, or nothing.
std::string contrast_warning(const Palette& palette);

}  // namespace smartmaze
