#pragma once

#include <future>
#include <memory>

#include "model/solve/maze_stats.hpp"

namespace smartmaze {

/// Computes the statistics of a copy of a maze on another thread, so that drawing is never delayed.
class StatsWorker {
public:
    ~StatsWorker() { cancel(); }

    /// Cancels any earlier computation.
    void begin(Maze maze) {
        cancel();
        progress_ = std::make_unique<Progress>();
        result_ = std::async(std::launch::async, [copy = std::move(maze), &progress = *progress_] {
            return maze_stats(copy, progress);
        });
    }

    bool busy() const { return result_.valid(); }

    /// The result, once, if it is ready within the time given.
    std::optional<MazeStats> take(std::chrono::milliseconds timeout) {
        if (!busy() || result_.wait_for(timeout) != std::future_status::ready) return std::nullopt;
        return result_.get();
    }

private:
    void cancel() {
        if (progress_) progress_->cancel();
        result_ = {};  // which waits for the thread
    }

    std::unique_ptr<Progress> progress_;
    std::future<MazeStats> result_;
};

}  // namespace smartmaze
