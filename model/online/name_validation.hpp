#pragma once

#include "model/online/protocol_error.hpp"

/// Validates the names and titles that other players will see and hear.
namespace smartmaze::online {

/// Whether a stranger's text is already as parse_name() would leave it.
bool is_one_line(const std::string& text);

/// A player's name as one trimmed line, unless it is blank, too long or not UTF-8.
ProtocolResult<std::string> check_name(std::string_view text);

}  // namespace smartmaze::online
