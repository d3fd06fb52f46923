#pragma once

#include <string>

#include "model/topology/topology.hpp"

/// The words for ways out of a cell.
namespace smartmaze {

/// The word for a direction that follows a ring or takes stairs. Others have none of their own.
/// It goes before screen and compass words, since it tells which arrow to press; in relative
/// words, only stairs keep it.
std::optional<std::string> own_word(Direction direction);

// Each of these gives the nearest of eight.
std::string screen_word(Bearing bearing);
std::string compass_word(Bearing bearing);

/// For a turn from the way that the player faces, negative to the left.
std::string relative_word(int turn);

}  // namespace smartmaze
