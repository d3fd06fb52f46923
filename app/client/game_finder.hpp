#pragma once

#include <span>
#include <vector>
#include "model/online/discovery.hpp"
#include "model/progress.hpp"

namespace smartmaze::online {

/// Asks each of these numeric IPv4 addresses, which may be a whole network's, for the games that
/// are hosted there. It listens for about half a second, and gives them in the order of their
/// hosts' names.
std::vector<NearbyGame> find_games(std::span<const Address> addresses,
                                   const Progress& progress = Progress::none());

}  // namespace smartmaze::online
