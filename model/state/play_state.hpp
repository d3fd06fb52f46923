#pragma once

#include <optional>
#include <vector>

#include "model/play/arrow_choice.hpp"
#include "model/play/score.hpp"
#include "model/records/record.hpp"
#include "model/solve/puzzle_solver.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

/// What play adds to the open run, and does not save with it.
struct PlayState {
    bool passing = false;        ///< The next move is a wall-pass.
    std::optional<Cell> cursor;  ///< The review cursor, while it is in use.
    bool shows_solution = false;
    Route solution;
    BitSet solution_edges;
    Route hint;  ///< From the walker, while it follows the hint.

    /// For a puzzle that is being played.
    std::shared_ptr<const PuzzleSolver> solver;
    /// For a level of the Adventure: the same with every ball to be fetched.
    std::shared_ptr<const PuzzleSolver> ball_solver;

    std::optional<std::size_t> par() const {
        return ball_solver ? ball_solver->fewest_moves() : std::nullopt;
    }

    // A change of either count starts an animation.
    std::uint64_t move_count = 0;
    std::uint64_t win_count = 0;
    std::vector<Cell> last_path;  ///< Of the latest move.
};

/// What the next arrow key or switch will mean.
struct InputState {
    std::optional<Direction> chosen_exit;  ///< Unless plain arrows steer.
    /// The revision of the maze and the cell that the exit was chosen in.
    std::optional<std::pair<std::uint64_t, Cell>> chosen_at;
    ArrowChoice arrow_choice;        ///< While an arrow waits for a second key.
    End arrows_walker = End::start;  ///< In a maze for two. The partner's keys move the other.
};

/// How far a past run has been played back.
struct ReplayState {
    std::size_t moves_shown = 0;
    std::size_t moves = 0;
    int speed_percent = 100;
    bool paused = false;
};

struct ScoreState {
    std::optional<Score> score;  ///< Of the open run, once it is finished.
    std::optional<Stars> stars;  ///< The same.
    /// All the stars of the Adventure before that run, if it has just been won.
    std::optional<int> stars_before;
    Records records;  ///< Those of the player who is playing.
};

}  // namespace smartmaze
