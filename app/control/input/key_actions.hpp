#pragma once

#include <optional>

#include "model/state/game_state.hpp"

namespace smartmaze {

/// The action that a key stands for, with the focus in the maze or elsewhere in the window.
std::optional<Action> action_for_key(const GameState& state, const Key& key, bool in_maze);

/// What an action means now. The arrows, Confirm and Back out work a replay while one runs, and
/// the last two work a room between its rounds. Otherwise an action means itself.
Action action_in_context(const GameState& state, Action action);

}  // namespace smartmaze
