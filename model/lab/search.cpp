#include "model/lab/search.hpp"

#include "model/solve/flood_fill.hpp"

namespace smartmaze {

Search::Search(const Maze& searched, TraceWriter* writer, Progress& progress)
    : maze{searched}, writer_{writer}, progress_{progress},
      distances_{filled(maze.grid.cell_count(), unknown, progress)},
      parents_{filled(maze.grid.cell_count(), Cell{0}, progress)}, path_{maze.start} {
    progress.begin(maze.grid.cell_count());
    is_on_path_.insert(maze.start);
    visited_.insert(maze.start);
    if (writer_ != nullptr) writer_->add_step(StepKind::begin, maze.start);
    begin_at(maze.start);
}

std::uint32_t Search::estimate_from(Cell cell) {
    if (estimates_.empty()) {
        estimates_ = filled(maze.grid.cell_count(), std::uint32_t{0}, progress_);
        BitSet reached = maze.cut;
        Progress subtask = progress_.subtask();
        std::uint32_t moves = 0;
        for_each_frontier(
            maze.grid, maze.goals, reached, subtask, [](Link) { return true; },
            [&](const std::vector<Cell>& frontier) {
                for (const Cell each : frontier) estimates_[each] = moves;
                ++moves;
            });
    }
    return estimates_[cell];
}

void Search::begin_at(Cell cell) {
    distances_[cell] = 0;
    parents_[cell] = cell;
    show(cell, CellRole::kept);
}

void Search::discover(Cell cell, Cell from) {
    distances_[cell] = distances_[from] + 1;
    parents_[cell] = from;
    show(cell, CellRole::kept);
    if (writer_ != nullptr) writer_->count_one();
}

void Search::visit(Cell cell, StepKind kind) {
    progress_.advance();
    visited_.insert(cell);
    if (writer_ != nullptr) writer_->add_step(kind, cell);
    show(cell, CellRole::visited);
    if (writer_ != nullptr && kind == StepKind::visit_from_goal)
        writer_->set(TraceWriter::Layer::group, cell, 1);
}

void Search::move(Cell to, StepKind kind) {
    progress_.advance();
    visited_.insert(to);
    if (writer_ != nullptr) writer_->add_step(kind, to, path_.back());
    show(path_.back(), CellRole::on_path);
    if (is_on_path_.contains(to)) return shorten_path_to(to);

    distances_[to] = static_cast<std::uint32_t>(path_.size());
    path_.push_back(to);
    is_on_path_.insert(to);
    show(to, CellRole::on_path);
}

void Search::go_and_return(Cell to) {
    if (writer_ != nullptr) writer_->add_step(StepKind::turn_back, to, path_.back());
}

void Search::back_up(std::size_t cells) {
    const Cell to = path_.at(path_.size() - 1 - cells);
    if (writer_ != nullptr) writer_->add_step(StepKind::back, to, {}, cells);
    shorten_path_to(to);
}

void Search::fill(Cell cell) {
    visit(cell, StepKind::fill);
    show(cell, CellRole::filled);
    distances_[cell] = 0;  // Known, so that no search goes into it.
}

void Search::show_marks(Edge edge, int marks) {
    if (writer_ != nullptr) writer_->set(TraceWriter::Layer::edge_marks, edge, marks);
}

void Search::show_meeting(Cell cell, Cell from) {
    if (writer_ != nullptr) writer_->add_step(StepKind::meet, cell, from);
}

Route Search::route_to(Cell cell) const {
    Route route{cell};
    while (parents_[route.back()] != route.back()) route.push_back(parents_[route.back()]);
    std::ranges::reverse(route);
    return route;
}

void Search::show(Cell cell, CellRole role) {
    if (writer_ == nullptr) return;
    writer_->set_role(cell, role);
    if (is_known(cell)) writer_->set(TraceWriter::Layer::distance, cell, distances_[cell] + 1);
}

void Search::shorten_path_to(Cell cell) {
    for (; path_.back() != cell; path_.pop_back()) {
        is_on_path_.erase(path_.back());
        show(path_.back(), CellRole::visited);
    }
}

}  // namespace smartmaze
