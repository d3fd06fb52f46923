#include "app/control/workshop/surveyor.hpp"

namespace smartmaze {

void Surveyor::begin(Maze maze) {
    abandon();
    progress_ = std::make_unique<Progress>();
    result_ = std::async(std::launch::async, [copy = std::move(maze), watcher = progress_.get()] {
        return survey(copy, *watcher);
    });
}

std::optional<Survey> Surveyor::take(std::chrono::milliseconds patience) {
    if (!busy() || result_.wait_for(patience) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

void Surveyor::abandon() {
    if (progress_) progress_->cancel();
    result_ = {};  // which waits for the thread
}

}  // namespace smartmaze
