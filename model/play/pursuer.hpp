#pragma once

#include <deque>
#include <unordered_set>

#include "model/play/mode.hpp"

namespace smartmaze {

/// The chaser of the chase mode. It follows the player's path from the start, skipping the loops
/// and dead ends that the player has come back out of. So a step takes constant time.
class Pursuer {
public:
    static constexpr std::size_t head_start = 10;
    static constexpr std::size_t delay_at_a_wall = 8;
    static constexpr std::size_t close_behind = 6;  ///< The lead at which the player is warned.

    explicit Pursuer(Cell start) : path_{start}, on_path_{start} {}

    /// The time between its steps. None if it takes one for every two of the player's.
    static std::optional<Millis> period(PursuerSpeed pursuer_speed);

    /// The player has gone on to this cell.
    void follow(Cell player);

    /// The player has gone through a wall.
    void wait_at_wall() { waiting_ += delay_at_a_wall; }

    void step();

    Cell cell() const { return path_.front(); }
    bool is_waiting() const { return waiting_ > 0; }

    /// How many of its steps it needs to reach the player. At none, it has.
    std::size_t lead() const { return path_.size() - 1 + waiting_; }

private:
    std::deque<Cell> path_;  ///< From the pursuer to the player.
    std::unordered_set<Cell> on_path_;
    std::size_t waiting_ = head_start;
};

}  // namespace smartmaze
