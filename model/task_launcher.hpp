#pragma once

#include <functional>
#include <future>

namespace smartmaze {

/// Starts a task on another thread, as std::async() does: the future waits for the task when it is
/// destroyed. The model starts no thread itself, so work that can use a second core is given one of
/// these. An empty one means that no core is spare.
using TaskLauncher = std::function<std::future<void>(std::function<void()>)>;

}  // namespace smartmaze
