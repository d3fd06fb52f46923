#pragma once

#include "model/online/refusal.hpp"

namespace smartmaze {

/// Why a code, a challenge, a room or the gallery refused.
std::string explain(const online::Refusal& refusal);

}  // namespace smartmaze
