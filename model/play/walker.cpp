#include "model/play/walker.hpp"

namespace smartmaze {
namespace {

Direction first_way_out(const Maze& maze, Cell cell) {
    const Links exits = maze.exits(cell);
    return exits.empty() || is_stairs(exits[0].direction) ? maze.grid.direction_towards(cell, 0)
                                                          : exits[0].direction;
}

}  // namespace

Walker::Walker(const Maze& maze, Cell origin)
    : cell_{origin}, facing_{first_way_out(maze, origin)}, visited_{origin},
      first_came_from_{{origin, origin}} {}

std::optional<Cell> Walker::way_back() const {
    if (node_ != no_node) return nodes_[node_].cell;
    if (cell_ == origin()) return std::nullopt;
    return first_came_from_.at(cell_);
}

void Walker::step(const Grid& grid, Link link) {
    if (link.to != way_back()) {
        nodes_.push_back({cell_, node_});
        node_ = nodes_.size() - 1;
    } else if (node_ != no_node) {
        node_ = nodes_[node_].before;
    }

    if (first_came_from_.emplace(link.to, cell_).second) visited_.push_back(link.to);
    if (!trail_.contains(link.edge)) walked_.push_back(link.edge);
    trail_.insert(link.edge);
    facing_ = grid.facing_after(cell_, link, facing_);
    cell_ = link.to;
}

void Walker::jump(Cell to) {
    node_ = no_node;
    cell_ = to;
}

void Walker::rewind(const Checkpoint& checkpoint) {
    cell_ = checkpoint.cell;
    facing_ = checkpoint.facing;
    node_ = checkpoint.node;
    nodes_.resize(checkpoint.nodes);
    for (; visited_.size() > checkpoint.cells_visited; visited_.pop_back())
        first_came_from_.erase(visited_.back());
    for (; walked_.size() > checkpoint.edges_walked; walked_.pop_back())
        trail_.erase(walked_.back());
}

}  // namespace smartmaze
