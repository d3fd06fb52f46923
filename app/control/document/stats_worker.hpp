#pragma once

#include <future>
#include <memory>

#include "model/solve/maze_stats.hpp"

namespace smartmaze {

/// Surveys a copy of a maze on another thread, so that the pen never waits for the status.
class StatsWorker {
public:
    ~StatsWorker() { abandon(); }

    /// Abandons the survey before, if it is still going.
    void begin(Maze maze);
    bool busy() const { return result_.valid(); }

    /// The result, once, if it is ready within the time given.
    std::optional<MazeStats> take(std::chrono::milliseconds patience);

private:
    void abandon();

    std::unique_ptr<Progress> progress_;
    std::future<MazeStats> result_;
};

}  // namespace smartmaze
