#pragma once

#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/formats/format.hpp"
#include "model/online/protocol_error.hpp"

namespace smartmaze {

/// The cause of an error, with its place if it has one.
std::string explain(const Error& error);

std::string explain_not_opened(const std::string& file, const Error& error);
std::string explain_not_saved(const std::string& file, const Error& error);

/// A sentence for each thing that an export leaves out.
std::string describe_losses(const std::vector<Loss>& lost);

/// Why a code, a challenge, a room or the gallery refused.
std::string explain(const online::ProtocolError& error);

}  // namespace smartmaze
