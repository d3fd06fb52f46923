#include "model/lab/mouse/mms_stats.hpp"

#include <array>
#include <utility>

namespace smartmaze {

void MmsStats::begin_run() {
    run_ = {.effective_distance = penalty_};
    all_.effective_distance += std::exchange(penalty_, 0);
    is_running_ = true;
}

void MmsStats::add_move(int half_cells) {
    for (Totals* const totals : {&all_, &run_}) {
        if (totals == &run_ && !is_running_) continue;
        totals->distance += half_cells;
        totals->effective_distance += half_cells > 2 ? half_cells / 2.0 + 1 : half_cells;
    }
}

void MmsStats::add_turn() {
    ++all_.turns;
    if (is_running_) ++run_.turns;
}

void MmsStats::reach_goal() {
    is_running_ = false;
    if (!best_ || run_.cost() < best_->cost()) best_ = run_;
}

void MmsStats::reset() {
    constexpr double penalty_for_reset = 15;
    penalty_ = penalty_for_reset;
    abandon_run();
}

std::optional<double> MmsStats::named(std::string_view name) const {
    constexpr double score_without_goal = 2000;
    if (name == "score") return best_ ? best_->cost() + all_.cost() / 10 : score_without_goal;

    for (const auto& [prefix, totals] : std::array<std::pair<std::string_view, Totals>, 3>{
             {{"total-", all_},
              {"current-run-", run_},
              {"best-run-", best_.value_or(Totals{-1, -1, -1})}}}) {
        const std::string_view figure = name.starts_with(prefix) ? name.substr(prefix.size()) : "";
        if (figure == "distance") return totals.distance;
        if (figure == "effective-distance") return totals.effective_distance;
        if (figure == "turns") return totals.turns;
    }
    return std::nullopt;
}

}  // namespace smartmaze
