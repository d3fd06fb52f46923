#pragma once

#include <chrono>
#include <functional>

#include "app/cli/options.hpp"

/// Shows the progress of long work in a terminal.
namespace smartmaze::cli {

/// Runs a job on another thread, where Ctrl+C cancels it, and throws what it throws. If it lasts
/// more than a moment, a terminal is told what it is, how far it has got and that it has ended.
void wait_for(const std::string& what, Streams streams, const std::function<void(Progress&)>& job,
              std::chrono::milliseconds a_moment = std::chrono::milliseconds{200});

/// The same for a job with a result.
template <class Job>
auto work(const std::string& what, Streams streams, Job job) {
    std::optional<std::invoke_result_t<Job, Progress&>> result;
    wait_for(what, streams, [&](Progress& progress) { result.emplace(job(progress)); });
    return *std::move(result);
}

}  // namespace smartmaze::cli
