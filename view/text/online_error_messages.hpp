#pragma once

#include "model/online/protocol_error.hpp"

namespace smartmaze {

/// Why a code, a challenge, a room or the gallery refused.
std::string explain(const online::ProtocolError& error);

}  // namespace smartmaze
