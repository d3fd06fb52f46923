#pragma once

#include "view/canvas/animation.hpp"
#include "view/painting/piece_figures.hpp"

namespace smartmaze {

struct ShownPiece {
    Cell cell;
    Position position;  ///< In the maze. The minotaur may still be on his way to his cell.
    PieceFigure figure;
};

/// The pieces that the player can see in a frame, in the order in which to paint them.
std::vector<ShownPiece> shown_pieces(const GameState& state, const Pose& pose);

}  // namespace smartmaze
