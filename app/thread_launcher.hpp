#pragma once

#include <thread>
#include "model/task_launcher.hpp"

namespace smartmaze {

/// Runs each task on a new thread. It is empty on a machine with one core.
inline TaskLauncher thread_launcher() {
    if (std::thread::hardware_concurrency() < 2) return {};
    return
        [](std::function<void()> task) { return std::async(std::launch::async, std::move(task)); };
}

}  // namespace smartmaze
