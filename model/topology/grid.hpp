#pragma once

#include <variant>

#include "model/error.hpp"
#include "model/topology/floors.hpp"

namespace smartmaze {

enum class Shape { square, hexagon, triangle, circle };
inline constexpr std::array<std::string_view, 4> shape_names{"square", "hexagon", "triangle",
                                                             "circle"};

/// A topology chosen at run time. Work on every cell goes through visit(), which chooses once;
/// the other members are for work on a few.
class Grid {
public:
    /// Refuses a size under two cells or past the limits. A circle's height is its number of rings,
    /// which settles its width.
    static Result<Grid> make(Shape shape, std::int64_t width, std::int64_t height,
                             std::int64_t floors = 1);

    template <class Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        return std::visit(std::forward<Visitor>(visitor), topology_);
    }

    Shape shape() const;
    int width() const;   ///< Of the longest row.
    int height() const;  ///< Of one floor.
    int floors() const { return as_floors() ? as_floors()->count() : 1; }
    Cell cells_per_floor() const { return cell_count() / static_cast<Cell>(floors()); }
    bool is_flat_squares() const { return std::holds_alternative<Square>(topology_); }
    int row_length(int y) const;
    Cell cell_count() const;
    Edge edges_per_cell() const;
    Edge edge_count() const { return cell_count() * edges_per_cell(); }

    Links links(Cell cell) const;
    Point point(Cell cell) const;
    std::optional<Cell> cell_at(Point point) const;
    Position extent() const;  ///< The grid lies between the origin and this corner.
    Position centre(Cell cell) const;
    Bearing bearing(Cell cell, Direction direction) const;

    /// What an arrow key means where walls do not decide it. See also Links::by_arrow().
    Direction direction_towards(Cell cell, Bearing arrow) const;

    /// The way that someone faces after taking a link. Stairs leave it as it was.
    Direction facing_after(Cell from, Link link, Direction before) const;

    /// The shape of one floor.
    Floors::Plan plan() const;

    /// Null when there is only one.
    const Floors* as_floors() const { return std::get_if<Floors>(&topology_); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    using AnyTopology = std::variant<Square, Hexagon, Triangle, Circle, Floors>;
    explicit Grid(const AnyTopology& topology) : topology_{topology} {}

    AnyTopology topology_;
};

}  // namespace smartmaze
