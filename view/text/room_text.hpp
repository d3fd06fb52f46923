#pragma once

#include <string>
#include <vector>

#include "model/state/game_state.hpp"

namespace smartmaze {

/// The sentences about a room. Those that take the state require that the player is in one.

/// Character by character, so that a screen reader does not take it for a word.
std::string spell_out(std::string_view code);

/// Such as "Race by steps"; not a sentence.
std::string name_of_contest(const online::RoomState& room);

/// Without a host who does not play.
std::string count_players(const online::RoomState& room);
/// Empty with the map.
std::string describe_visibility(const online::RoomState& room);
std::string describe_rules(const online::RoomState& room);

/// A line for each player, in the order of the standings.
std::vector<std::string> describe_players(const RoomSession& session);

/// How to join the room and who is in it or, in a round, how the others are doing.
std::string describe_room(const GameState& state);

/// The answer to whatever a player may not do during a round.
std::string not_during_a_round();

/// How the latest round ended, and who won.
std::string describe_verdict(const RoomSession& session);

/// What to press next. Nothing during a round.
std::string next_step_in_room(const GameState& state);

}  // namespace smartmaze
