#include "app/control/document/stats_worker.hpp"

namespace smartmaze {

void StatsWorker::begin(Maze maze) {
    abandon();
    progress_ = std::make_unique<Progress>();
    result_ = std::async(std::launch::async, [copy = std::move(maze), watcher = progress_.get()] {
        return maze_stats(copy, *watcher);
    });
}

std::optional<MazeStats> StatsWorker::take(std::chrono::milliseconds patience) {
    if (!busy() || result_.wait_for(patience) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

void StatsWorker::abandon() {
    if (progress_) progress_->cancel();
    result_ = {};  // which waits for the thread
}

}  // namespace smartmaze
