#pragma once

#include "model/state/game_state.hpp"
#include "view/painting/sketch.hpp"

namespace smartmaze {

/// What the player holds or has won, which is shown as a row of pictures above the maze.
struct Inventory {
    std::vector<Mark> keys;
    std::size_t balls = 0;
    std::size_t balls_left = 0;
    int wall_passes = 0;
    std::optional<int> stars;

    static Inventory of(const GameState& state);

    std::size_t size() const {
        return keys.size() + balls + balls_left + static_cast<std::size_t>(wall_passes) +
               (stars ? 3 : 0);
    }
    /// The first picture fills the sketch, and the others follow it to the right.
    void paint(Sketch sketch) const;

    friend bool operator==(const Inventory&, const Inventory&) = default;
};

}  // namespace smartmaze
