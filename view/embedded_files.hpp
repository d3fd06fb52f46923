#pragma once

#include <string_view>

namespace smartmaze {

/// A file that the build has compiled in, such as "zh_CN.mo" or "icon.png". Empty if there is none.
std::string_view embedded_file(std::string_view name);

}  // namespace smartmaze
