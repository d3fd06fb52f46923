#include "model/online/predicted_run.hpp"

#include "model/online/limits.hpp"

namespace smartmaze::online {

PredictedRun::PredictedRun(Maze maze, RunOptions options)
    : maze_{std::move(maze)}, options_{std::move(options)}, shown_{maze_, options_} {}

std::vector<RoundMove> PredictedRun::pending_after(std::size_t moves) const {
    std::vector<RoundMove> rest;
    for (std::size_t i = std::max(moves, own_accepted_) - own_accepted_; i < pending_.size(); ++i)
        rest.push_back(pending_[i].move);
    return rest;
}

Outcome PredictedRun::move(const RoundMove& move, Millis at) {
    Outcome outcome = shown_.apply(maze_, move, at);
    if (outcome.moved()) pending_.push_back({move, at});
    return outcome;
}

void PredictedRun::accept(std::size_t own_moves) {
    for (; own_accepted_ < own_moves && !pending_.empty(); ++own_accepted_) {
        accepted_.push_back(pending_.front());
        pending_.pop_front();
    }
}

void PredictedRun::drop_pending() {
    pending_.clear();
    replay_accepted();
}

Outcome PredictedRun::add_partners(const RoundMove& move, Millis at) {
    if (!pending_.empty()) replay_accepted();
    Outcome outcome = shown_.apply(maze_, move, at);
    if (outcome.moved()) accepted_.push_back({move, at});
    replay_pending();
    return outcome;
}

bool PredictedRun::restore(std::span<const RoundMove> accepted, std::size_t own_moves, Millis at) {
    if (accepted.size() > 2 * most_moves) return false;
    RoundRun trial{maze_};
    for (const RoundMove& move : accepted) {
        if (trial.steps() >= most_steps || !trial.apply(maze_, move).moved()) return false;
    }

    accept(own_moves);
    own_accepted_ = own_moves;
    accepted_.clear();
    for (const RoundMove& move : accepted) accepted_.push_back({move, at});
    replay_accepted();
    replay_pending();
    return true;
}

void PredictedRun::replay_accepted() {
    shown_ = RoundRun{maze_, options_};
    for (const auto& [move, at] : accepted_) shown_.apply(maze_, move, at);
}

/// One that a partner's move has blocked stays, since only the server can refuse it.
void PredictedRun::replay_pending() {
    for (const auto& [move, at] : pending_) shown_.apply(maze_, move, at);
}

}  // namespace smartmaze::online
