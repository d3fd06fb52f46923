#pragma once

#include <variant>

#include "model/topology/circle.hpp"
#include "model/topology/hexagon.hpp"
#include "model/topology/square.hpp"
#include "model/topology/triangle.hpp"

namespace smartmaze {

/// Floors of one plan, where stairs can join a cell to the same cell on the floor above. Cells are
/// numbered floor by floor, and each owns its stairs up, after the plan's own edges. On the plane
/// the floors lie side by side, like words on a page, each with room above it for its number.
///
/// The plan is chosen at run time, so that algorithms are compiled once more and not once a shape.
class Floors {
public:
    using Plan = std::variant<Square, Hexagon, Triangle, Circle>;

    Floors(const Plan& plan, int count);

    Edge edges_per_cell;

    const Plan& plan() const { return plan_; }
    int count() const { return count_; }
    Cell cells_per_floor() const { return cells_per_floor_; }

    Cell first_on(int floor) const { return static_cast<Cell>(floor - 1) * cells_per_floor_; }
    int floor_of(Cell cell) const { return static_cast<int>(cell / cells_per_floor_) + 1; }

    int width() const;
    int height() const;
    int row_length(int y) const;
    Cell cell_count() const { return cells_per_floor_ * static_cast<Cell>(count_); }

    /// The level ones clockwise, then stairs up and stairs down.
    Links links(Cell cell) const;

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        for (const Link link : links(cell)) visit(link);
    }

    Point point(Cell cell) const;
    std::optional<Cell> cell_at(Point point) const;
    Bearing bearing(Cell cell, Direction direction) const;
    Direction direction_towards(Cell cell, Bearing arrow) const;

    Position extent() const;
    Position centre(Cell cell) const;
    Position origin(int floor) const;  ///< The top left corner of a floor's plan.
    Position plan_extent() const;
    double gap() const { return gap_; }
    int floor_at(Position position) const;  ///< The only one that can lie there.

    friend bool operator==(const Floors&, const Floors&) = default;

private:
    Position extent_in(int columns) const;

    Plan plan_;
    int count_;
    Cell cells_per_floor_;
    double gap_;
    Position pitch_;
    int columns_ = 1;
};

static_assert(Topology<Floors>);

}  // namespace smartmaze
