#pragma once

#include <variant>

#include "model/error.hpp"
#include "model/topology/square.hpp"

namespace smartmaze {

enum class Shape { square };
inline constexpr std::array<std::string_view, 1> shape_names{"square"};

/// A topology chosen at run time. Work on every cell goes through visit(), which chooses once;
/// the other members are for work on a few.
class Grid {
public:
    /// Refuses a size under two cells or past the limit.
    static Result<Grid> make(Shape shape, std::int64_t width, std::int64_t height);

    template <class Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        return std::visit(std::forward<Visitor>(visitor), topology_);
    }

    Shape shape() const { return static_cast<Shape>(topology_.index()); }
    int width() const;
    int height() const;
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
    Direction direction_towards(Cell cell, Bearing bearing) const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    using AnyTopology = std::variant<Square>;  // in the order of Shape
    explicit Grid(AnyTopology topology) : topology_{topology} {}

    AnyTopology topology_;
};

}  // namespace smartmaze
