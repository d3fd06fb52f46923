#pragma once

#include <string>
#include <vector>

#include "model/formats/format.hpp"

namespace smartmaze {

/// A sentence for each thing that an export leaves out.
std::string describe_losses(const std::vector<Loss>& lost);

}  // namespace smartmaze
