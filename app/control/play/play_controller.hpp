#pragma once

#include "app/control/controller.hpp"
#include "app/control/online/round_controller.hpp"
#include "app/control/play/run_clock_controller.hpp"

namespace smartmaze {

/// Moves the walkers, and shows the hint, the solution and the review cursor.
class PlayController : Controller {
public:
    PlayController(const GameState& state, Feedback& feedback, PlayState& play, TaskRunner& tasks,
                   DocumentController& documents, RunClockController& run_clock,
                   RoundController& rounds)
        : Controller{state, feedback}, play_{play}, tasks_{tasks}, documents_{documents},
          run_clock_{run_clock}, rounds_{rounds} {
        documents.subscribe([this](DocumentChange change) { on_change(change); });
    }

    void walk(Direction direction, Stride stride);
    void step_back();
    void undo_move() { make(Undo{}); }
    void teleport(Cell cell) { make(Teleport{cell}); }
    /// Teleports to a visited cell, or walks along a corridor to one that is not.
    void click(const Click& click);
    /// Makes the next move a wall-pass, or an ordinary move again.
    void toggle_pass();
    void restart(RunOptions options);
    void restart() { restart(state_.run().setup().options); }

    void toggle_solution();
    /// Makes the solver of a puzzle, if that was cancelled before.
    void retry_analysis();
    void show_hint(Route route) { play_.hint = std::move(route); }
    void set_cursor(std::optional<Cell> cell) { play_.cursor = cell; }

    /// Says, sounds and animates what came of a move.
    void present(const Outcome& outcome);
    /// After a change of the maze or the walker, sounds the ways, and finds a shown solution again.
    void update();

private:
    void on_change(DocumentChange change);
    /// Whether a round allows the move. If not, the player is told why.
    bool check(const Move& move);
    void make(Move move) {
        if (check(move)) present(apply(move));
    }
    Outcome apply(Move move);
    /// Makes the solvers of a puzzle, once for each maze.
    void analyse_puzzle();
    void find_solution();
    void say_solution_way();

    PlayState& play_;
    TaskRunner& tasks_;
    DocumentController& documents_;
    RunClockController& run_clock_;
    RoundController& rounds_;
    std::optional<std::uint64_t> solved_revision_;
    std::optional<std::uint64_t> analysed_revision_;
    End last_walker_ = End::start;
    bool is_in_new_place_ = false;
};

}  // namespace smartmaze
