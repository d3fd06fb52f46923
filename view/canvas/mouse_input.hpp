#pragma once

#include "model/topology/grid.hpp"
#include "view/intent.hpp"

/// What the mouse means at a place in the maze, given in cell widths.
namespace smartmaze {

std::optional<Click> click_at(const Grid& grid, Position place);

/// A click on the stairs of the cell there: in its upper half those up, in its lower half down.
std::optional<Click> click_on_stairs(const Grid& grid, Position place);

/// Turns the path of one drag into the edges that the pen works on.
class PenDrag {
public:
    /// With `along_walls` it picks the walls that the path runs along, not those that it crosses.
    PenDrag(const Grid& grid, Position from, bool along_walls)
        : grid_{grid}, last_{from}, along_walls_{along_walls}, cell_{grid.cell_under(from)} {}

    /// The mouse jumps, so the way between its reports is walked in small steps.
    std::vector<DragPen> move_to(Position place);

    const Grid& grid() const { return grid_; }

private:
    void visit(Position place, std::vector<DragPen>& found);
    void approach(Cell cell, std::vector<DragPen>& found);
    void add(Cell from, Link link, std::vector<DragPen>& found);

    Grid grid_;
    Position last_;
    bool along_walls_;
    std::optional<Cell> cell_;
    std::optional<Edge> last_edge_;
};

}  // namespace smartmaze
