#pragma once

#include "model/error.hpp"
#include "model/online/http.hpp"
#include "model/online/room_messages.hpp"

namespace smartmaze {

/// What a game needs to take its place in a room back after a restart.
struct SavedSeat {
    online::Address server;
    online::request::Rejoin rejoin;
};

std::string write_seat(const SavedSeat& seat);
Result<SavedSeat> read_seat(std::string_view text);

}  // namespace smartmaze
