#pragma once

#include "model/settings/settings.hpp"

/// The settings file. It holds only what differs from the defaults.
namespace smartmaze {

std::string write_settings(const Settings& settings);
Result<Settings> read_settings(std::string_view text);

}  // namespace smartmaze
