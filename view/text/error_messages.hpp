#pragma once

#include <string>

#include "model/error.hpp"

namespace smartmaze {

/// The cause of an error, with its place if it has one.
std::string explain(const Error& error);

std::string explain_not_opened(const std::string& file, const Error& error);
std::string explain_not_saved(const std::string& file, const Error& error);

}  // namespace smartmaze
