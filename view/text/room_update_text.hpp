#pragma once

#include "model/online/client_room.hpp"
#include "model/state/game_state.hpp"

namespace smartmaze {

// What is said and shown as things happen in a room. The player must be in one.

/// Empty for an update that needs no words.
std::string describe_update(const online::RoomUpdate& update, const GameState& state);

BannerText banner_of_room(const GameState& state);

}  // namespace smartmaze
