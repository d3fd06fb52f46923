#include "model/play/walker.hpp"

namespace smartmaze {
namespace {

Direction first_way_out(const Maze& maze, Cell cell) {
    const Links exits = maze.exits(cell);
    return exits.empty() || is_stairs(exits[0].direction) ? maze.grid.direction_towards(cell, 0)
                                                          : exits[0].direction;
}

/// In a cell with two exits, of which one leads to `from`, where the other leads.
std::optional<Cell> other_exit(const Maze& maze, Cell cell, Cell from) {
    const Links exits = maze.exits(cell);
    if (exits.size() != 2 || !exits.to(from)) return std::nullopt;
    return exits[exits[0].to == from ? 1 : 0].to;
}

}  // namespace

Walker::Walker(const Maze& maze, Cell origin)
    : cell_{origin}, facing_{first_way_out(maze, origin)}, visited_{origin} {
    set_first_came_from(origin, origin);
}

std::optional<Cell> Walker::way_back() const {
    if (path_.length > 0) return path_.previous;
    const Cell from = first_came_from(cell_);
    return from == cell_ ? std::nullopt : std::optional{from};
}

void Walker::step(const Maze& maze, Link link) {
    if (link.to != way_back()) {
        if (path_.length == 0 || other_exit(maze, cell_, link.to) != path_.previous) {
            branches_.push_back(path_);
            path_.branch = branches_.size() - 1;
        }
        path_.previous = cell_;
        ++path_.length;
    } else if (path_.length > 0 && --path_.length == branches_[path_.branch].length) {
        path_ = branches_[path_.branch];
    } else if (path_.length > 0) {
        path_.previous = other_exit(maze, link.to, cell_).value();
    }

    if (!has_visited(link.to)) {
        set_first_came_from(link.to, cell_);
        visited_.push_back(link.to);
    }
    if (!trail_.contains(link.edge)) walked_.push_back(link.edge);
    trail_.insert(link.edge);
    facing_ = maze.grid.facing_after(cell_, link, facing_);
    cell_ = link.to;
}

void Walker::jump(Cell to) {
    if (!has_visited(to)) {
        set_first_came_from(to, to);
        visited_.push_back(to);
    }
    path_ = {};
    cell_ = to;
}

void Walker::rewind(const Checkpoint& checkpoint) {
    cell_ = checkpoint.cell;
    facing_ = checkpoint.facing;
    path_ = checkpoint.path;
    branches_.resize(checkpoint.branches);
    for (; visited_.size() > checkpoint.cells_visited; visited_.pop_back())
        set_first_came_from(visited_.back(), no_cell);
    for (; walked_.size() > checkpoint.edges_walked; walked_.pop_back())
        trail_.erase(walked_.back());
}

std::size_t Walker::bytes() const {
    return branches_.size() * sizeof(PathEnd) + (visited_.size() + walked_.size()) * sizeof(Cell) +
           came_from_.size() * sizeof(Page) * 3 / 2 + trail_.bytes();
}

Cell Walker::first_came_from(Cell cell) const {
    const auto page = came_from_.find(cell / cells_in_page);
    return page == came_from_.end() ? no_cell : page->second[cell % cells_in_page];
}

void Walker::set_first_came_from(Cell cell, Cell from) {
    const auto [page, is_new] = came_from_.try_emplace(cell / cells_in_page);
    if (is_new) page->second.fill(no_cell);
    page->second[cell % cells_in_page] = from;
}

}  // namespace smartmaze
