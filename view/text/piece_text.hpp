#pragma once

#include "model/pieces/puzzle.hpp"
#include "view/text/labels.hpp"

namespace smartmaze {

std::string name_of(Mark mark);

/// The kind's name, and its rule in a sentence or two.
Label label_of(PieceKind kind);

/// Such as "sun key".
std::string name_of(Piece piece);
/// With how it stands, such as "sun door, locked". A slope's way down is left to the Narrator.
std::string describe_piece(Piece piece);

/// What a piece has done to a walker who came into its cell.
std::string describe_event(Piece piece);
/// Why a piece kept a walker out.
std::string describe_block(Piece piece);

/// The keys that are held and the levers that are down. Empty if there are none.
std::string describe_inventory(const PuzzleState& state);

/// Such as "key 2, door 2".
std::string describe_counts(const Pieces& pieces);

}  // namespace smartmaze
