#include "model/play/walker.hpp"

namespace smartmaze {
namespace {

Direction first_way_out(const Maze& maze, Cell cell) {
    const Links exits = maze.exits(cell);
    return exits.empty() ? maze.grid.direction_towards(cell, 0) : exits[0].direction;
}

}  // namespace

Walker::Walker(const Maze& maze, Cell origin)
    : cell_{origin},
      facing_{first_way_out(maze, origin)},
      visited_{origin},
      first_came_from_{{origin, origin}} {}

std::optional<Cell> Walker::way_back() const {
    if (!way_here_.empty()) return way_here_.back();
    if (cell_ == origin()) return std::nullopt;
    return first_came_from_.at(cell_);
}

void Walker::step(Link link) {
    if (link.to != way_back()) {
        way_here_.push_back(cell_);
    } else if (!way_here_.empty()) {
        way_here_.pop_back();
    }
    if (first_came_from_.emplace(link.to, cell_).second) visited_.push_back(link.to);
    trail_.insert(link.edge);
    cell_ = link.to;
    facing_ = link.direction;
}

void Walker::jump(Cell to) {
    way_here_.clear();
    cell_ = to;
}

}  // namespace smartmaze
