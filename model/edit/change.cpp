#include "model/edit/change.hpp"

namespace smartmaze {
namespace {

void swap_with_maze(BitSet& set, std::size_t index, bool& member) {
    set.set(index, std::exchange(member, set.contains(index)));
}

void swap_with_maze(Maze& maze, SetEdge& change) {
    swap_with_maze(maze.passages, change.edge, change.open);
    swap_with_maze(maze.drawn, change.edge, change.drawn);
}

void swap_with_maze(Maze& maze, SetCut& change) {
    swap_with_maze(maze.cut, change.cell, change.cut);
}

void swap_with_maze(Maze& maze, SetEnds& change) {
    std::swap(maze.start, change.start);
    std::swap(maze.goals, change.goals);
}

void swap_with_maze(Maze& maze, SetPiece& change) {
    const auto placed = std::exchange(change.piece, maze.piece_at(change.cell));
    maze.pieces.erase(change.cell);
    if (placed) maze.pieces.emplace(change.cell, *placed);
}

}  // namespace

void apply_and_invert(Maze& maze, Change& change) {
    std::visit([&](auto& kind) { swap_with_maze(maze, kind); }, change);
}

}  // namespace smartmaze
