#pragma once

#include "model/online/client_room.hpp"

namespace smartmaze {

/// A row for each player, the most points first, with their place, seconds and steps in each round.
/// It is UTF-8 with a byte-order mark, without which Excel takes it for the system's own encoding.
std::string write_results_csv(const online::RoundResults& results);

}  // namespace smartmaze
