#pragma once

#include <string>

#include "model/topology/topology.hpp"

/// The word for the nearest of eight directions.
namespace smartmaze {

std::string screen_word(Bearing bearing);
std::string compass_word(Bearing bearing);

/// For a turn from the way that the player faces, negative to the left.
std::string relative_word(int turn);

}  // namespace smartmaze
