#pragma once

#include "model/lab/trace.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

/// What the solvers share: which cells are known and how they were reached. If it is given a
/// writer, it also records each step for watching.
class Search {
public:
    Search(const Maze& searched, TraceWriter* writer, Progress& progress);

    const Maze& maze;

    bool is_known(Cell cell) const { return distances_[cell] != unknown; }
    std::uint32_t distance_to(Cell cell) const { return distances_[cell]; }
    /// The moves to the nearest goal if there were no walls, which is never too many.
    std::uint32_t estimate_from(Cell cell);

    /// The start is known from the beginning. This makes a goal known too.
    void begin_at(Cell cell);
    /// Puts a cell in the frontier, and remembers the way to it.
    void discover(Cell cell, Cell from);
    /// Takes a cell out of the frontier, to look at its exits.
    void visit(Cell cell, StepKind kind = StepKind::visit);

    /// Walks to a neighbour. Coming to a cell of its own path drops the rest of that.
    void move(Cell to, StepKind kind = StepKind::move);
    /// Walks to a neighbour and straight back.
    void go_and_return(Cell to);
    /// Goes back along its path by so many cells at once.
    void back_up(std::size_t cells);
    /// From the start to where it has walked, without loops.
    const Route& path() const { return path_; }

    void fill(Cell cell);
    void show_marks(Edge edge, int marks);
    void show_meeting(Cell cell, Cell from);

    /// By the ways that discover() remembered.
    Route route_to(Cell cell) const;
    std::size_t visited() const { return visited_.size(); }

private:
    static constexpr std::uint32_t unknown = UINT32_MAX;

    void show(Cell cell, CellRole role);
    void shorten_path_to(Cell cell);

    TraceWriter* writer_;
    Progress& progress_;
    std::vector<std::uint32_t> distances_;
    std::vector<Cell> parents_;
    std::vector<std::uint32_t> estimates_;
    BitSet visited_;
    Route path_;
    BitSet is_on_path_;
};

}  // namespace smartmaze
