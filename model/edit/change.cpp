#include "model/edit/change.hpp"

namespace smartmaze {
namespace {

void trade(BitSet& set, std::size_t index, bool& member) {
    set.set(index, std::exchange(member, set.contains(index)));
}

void trade(Maze& maze, SetEdge& change) {
    trade(maze.passages, change.edge, change.open);
    trade(maze.drawn, change.edge, change.drawn);
}

void trade(Maze& maze, SetCut& change) {
    trade(maze.cut, change.cell, change.cut);
}

void trade(Maze& maze, SetEnds& change) {
    std::swap(maze.start, change.start);
    std::swap(maze.goals, change.goals);
}

}  // namespace

void exchange(Maze& maze, Change& change) {
    std::visit([&](auto& kind) { trade(maze, kind); }, change);
}

}  // namespace smartmaze
