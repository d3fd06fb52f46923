#pragma once

#include <vector>
#include "model/maze.hpp"
#include "model/play/move.hpp"

namespace smartmaze {

/// All that the pieces' rules depend on, and that a move can change.
struct PuzzleState {
    static constexpr Cell nowhere = ~Cell{};

    std::array<Cell, 2> walkers{};
    Cell minotaur = nowhere;
    // A bit for each Mark.
    std::uint8_t keys = 0;
    std::uint8_t levers = 0;

    Cell cell_of(End walker) const { return walkers.at(static_cast<std::size_t>(walker)); }
    static std::uint8_t bit_of(Mark mark) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(mark));
    }
    bool has_key(Mark mark) const { return (keys & bit_of(mark)) != 0; }

    friend bool operator==(const PuzzleState&, const PuzzleState&) = default;
};

/// Before the first move, with the second walker on that goal.
PuzzleState first_state(const Maze& maze, Cell goal);

/// A piece that has acted on a move.
struct PieceEvent {
    Cell cell;
    Piece piece;

    friend bool operator==(PieceEvent, PieceEvent) = default;
};

/// One move among pieces, with all that follows from it.
struct Turn {
    enum class Result { goes_on, blocked, arrived, caught };

    PuzzleState state;
    End walker = End::start;
    Result result = Result::goes_on;
    std::vector<Link> links{};  ///< The one that was chosen, and those that the walker slid along.
    std::vector<PieceEvent> events{};  ///< If it was blocked, by what.

    Cell cell() const { return state.cell_of(walker); }
    void move_to(Cell cell) { state.walkers.at(static_cast<std::size_t>(walker)) = cell; }
    /// Whether a portal has taken the walker on from the last link.
    bool has_jumped() const { return !links.empty() && links.back().to != cell(); }
};

/// Takes an open exit of the walker's cell. The run and the solver both go by this function alone.
Turn take_turn(const Maze& maze, const PuzzleState& state, End walker, Link exit);

/// The piece that is in a cell in this state of play, with `is_on` as it stands.
std::optional<Piece> piece_now(const Maze& maze, const PuzzleState& state, Cell cell);

/// Whether an open exit from a cell leads to a piece that keeps a walker out.
bool is_blocked(const Maze& maze, const PuzzleState& state, Cell from, Link exit);

}  // namespace smartmaze
