#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "model/maze.hpp"

namespace smartmaze {

/// Someone in a maze, and where they have been. Its memory grows with the cells visited and the
/// moves made, and not with the steps.
class Walker {
    static constexpr Cell no_cell = ~Cell{};
    static constexpr std::size_t no_branch = SIZE_MAX;

    /// The end of the path since the last jump, without the parts that were retraced.
    struct PathEnd {
        Cell previous = no_cell;
        std::size_t length = 0;
        std::size_t branch = no_branch;  ///< The latest on the path.
    };

public:
    /// A snapshot of the walker, for rewind().
    struct Checkpoint {
        Cell cell;
        Direction facing;
        PathEnd path;
        std::size_t branches;
        std::size_t cells_visited;
        std::size_t edges_walked;
    };

    Walker(const Maze& maze, Cell origin);

    Cell origin() const { return visited_.front(); }
    Cell cell() const { return cell_; }
    Direction facing() const { return facing_; }
    bool has_visited(Cell cell) const { return first_came_from(cell) != no_cell; }
    bool has_walked(Edge edge) const { return trail_.contains(edge); }

    /// In the order of the first visits.
    const std::vector<Cell>& visited() const { return visited_; }

    /// The cell to step back to. Taken again and again, it leads to the origin, which has none. Nor
    /// has a cell that was first reached by a jump.
    std::optional<Cell> way_back() const;

    void step(const Maze& maze, Link link);
    void jump(Cell to);

    Checkpoint checkpoint() const {
        return {cell_, facing_, path_, branches_.size(), visited_.size(), walked_.size()};
    }
    /// Undoes everything since the checkpoint.
    void rewind(const Checkpoint& checkpoint);

    /// Roughly the memory that it takes.
    std::size_t bytes() const;

private:
    static constexpr Cell cells_in_page = 16;
    using Page = std::array<Cell, cells_in_page>;

    Cell first_came_from(Cell cell) const;
    void set_first_came_from(Cell cell, Cell from);

    Cell cell_;
    Direction facing_;
    PathEnd path_;
    /// The path as it was before each step that the walls alone cannot retrace: any that does not
    /// go on along a corridor. Retraced ones stay, since a checkpoint may need them.
    std::vector<PathEnd> branches_;
    std::vector<Cell> visited_;
    std::unordered_map<Cell, Page> came_from_;  ///< In pages, which take a tenth of the memory.
    std::vector<Edge> walked_;
    BitSet trail_;  ///< A bit set, since painting tests every edge in view.
};

}  // namespace smartmaze
