#pragma once

#include <functional>
#include <optional>

#include "app/control/feedback.hpp"

namespace smartmaze {

/// Runs long work on another thread, and waits for it.
class TaskRunner {
public:
    TaskRunner(Feedback& feedback, EventLoop& loop) : feedback_{feedback}, loop_{loop} {}

    /// Returns the result of job(progress), which may read the state but not change it. After a
    /// moment the player sees `what` with its progress, and can cancel; then nothing is returned.
    template <class Job>
    auto run(const std::string& what, Job job) {
        std::optional<std::invoke_result_t<Job, Progress&>> result;
        wait_for(what, [&](Progress& progress) { result.emplace(job(progress)); });
        return result;
    }

    bool is_busy() const { return is_busy_; }

private:
    void wait_for(const std::string& what, const std::function<void(Progress&)>& job);

    Feedback& feedback_;
    EventLoop& loop_;
    bool is_busy_ = false;
};

}  // namespace smartmaze
