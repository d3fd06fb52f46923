#pragma once

#include <string>

namespace smartmaze {

/// The locale that the user reads messages in, such as "zh_CN" or "en". It may be none that we
/// know.
std::string system_locale();

}  // namespace smartmaze
