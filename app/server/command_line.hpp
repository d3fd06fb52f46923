#pragma once

#include <functional>
#include <string>
#include <vector>

namespace smartmaze::online {

/// smartmaze-server: serves until `wait` returns, and gives the exit status. The arguments are
/// UTF-8.
int serve(std::vector<std::string> arguments, bool is_at_terminal,
          const std::function<void()>& wait);

}  // namespace smartmaze::online
