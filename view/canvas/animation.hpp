#pragma once

#include "model/state/game_state.hpp"

namespace smartmaze {

/// Doors, gates, levers and the minotaur on their way to how they now stand.
struct PieceChange {
    PuzzleState before;
    double share;
};

/// Where everything that moves is at one instant.
struct Pose {
    Position focus;                       ///< Of the walker, the pen or the review cursor.
    double heading = 0;                   ///< Of the eye in the 3D view, in degrees.
    std::vector<Position> afterimage{};   ///< The way that it has just come, up to the focus.
    double afterimage_left = 0;           ///< From 1 down to 0, as it fades.
    std::optional<double> built{};        ///< The share of the maze, while it is being built.
    std::optional<double> celebration{};  ///< From 0 to 1.
    double stride = 0;                    ///< From -1 to 1, as the walker's feet swing.
    std::optional<PieceChange> pieces{};
};

/// Animates the changes of the state. It follows the state and never delays it, so no key waits.
class Animation {
public:
    /// True if the focus has gone elsewhere.
    bool follow(const GameState& state, Millis now, bool is_reduced);

    Pose pose(Millis now) const;
    bool is_running(Millis now) const;

private:
    struct Span {
        Millis begins{};
        Millis length{};

        /// Nothing once it is over.
        std::optional<double> share(Millis now) const;
    };

    double heading_at(Millis now) const;

    std::optional<std::uint64_t> revision_;
    std::uint64_t moves_ = 0;
    std::uint64_t wins_ = 0;
    Cell cell_ = 0;
    std::vector<Position> way_{Position{}};
    double heading_ = 0;
    double turn_ = 0;  ///< How far the eye had to turn when it began to.
    PuzzleState puzzle_;
    PuzzleState puzzle_before_;
    Span pieces_;
    Span turning_;
    Span glide_;
    Span afterimage_;
    Span building_;
    Span celebration_;
};

}  // namespace smartmaze
