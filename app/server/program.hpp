#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace smartmaze::online {

/// smartmaze-server: serves until `wait` returns, and gives the exit status. The arguments are
/// paths because only those hold any platform's own characters.
int serve(const std::vector<std::filesystem::path>& arguments, const std::function<void()>& wait);

}  // namespace smartmaze::online
