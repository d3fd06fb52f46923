#pragma once

#include <string>
#include <vector>

#include "model/online/room_view.hpp"
#include "view/state.hpp"

namespace smartmaze {

/// The sentences about a room. Each function that takes the state needs it to have a party.

/// Character by character, so that a screen reader does not take it for a word.
std::string spelled(std::string_view code);

/// Such as "Race by steps"; not a sentence.
std::string name_of_contest(const online::RoomState& room);

/// A line for each player, in the order of the standings.
std::vector<std::string> describe_players(const Party& party);

/// How to join the room and who is in it or, in a round, how the others are doing.
std::string describe_room(const State& state);

/// How the latest round ended, and who won.
std::string describe_verdict(const Party& party);

/// What to press next. Nothing during a round.
std::string way_on_in_room(const State& state);

/// Nothing for news that needs no words.
std::string describe_news(const online::News& news, const State& state);

Notice notice_of_room(const State& state);

}  // namespace smartmaze
