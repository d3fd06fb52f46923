#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>

#include "model/topology/direction.hpp"

namespace smartmaze {

/// A cell's number. Cells are numbered row by row and floor by floor, from 0.
using Cell = std::uint32_t;

/// The number of a place where a wall or a passage can be. Each belongs to one of its two cells,
/// and is numbered `cell * edges_per_cell + n`.
using Edge = std::uint32_t;

/// A cell as people name it: from 1, x to the right and y downward. In a circle, x is the place
/// clockwise from the top and y the ring from the centre.
struct Point {
    int x = 1;
    int y = 1;
    int floor = 1;
    friend bool operator==(Point, Point) = default;
};

/// A place on the plane, in cell widths from the top left corner. In every shape, a disc one cell
/// width across about fits in a cell.
struct Position {
    double x = 0;
    double y = 0;

    friend Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
    friend Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
    friend Position operator*(Position a, double k) { return {a.x * k, a.y * k}; }
    friend bool operator==(Position, Position) = default;
};

/// The way from a cell to one of its neighbours.
struct Link {
    Direction direction;
    Cell to;
    Edge edge;
};

/// Some of a cell's links, clockwise and then the stairs, without touching the heap.
class Links {
public:
    void push_back(Link link) { links_[size_++] = link; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const Link& operator[](std::size_t index) const { return links_[index]; }
    const Link* begin() const { return links_.data(); }
    const Link* end() const { return links_.data() + size_; }

    std::optional<Link> towards(Direction direction) const {
        for (const Link& link : *this) {
            if (link.direction == direction) return link;
        }
        return std::nullopt;
    }

    /// The link by which a dash carries on. Outward, that is either half of a ring that splits, and
    /// so is any way out of a circle's centre.
    std::optional<Link> onward(Direction direction) const {
        const bool has_left_centre = direction < Direction::outward && towards(Direction::inward);
        if (!is_outward(direction) && !has_left_centre) return towards(direction);
        const Links out = by_arrow(0);
        if (out.size() == 1 && is_outward(out[0].direction)) return out[0];
        return towards(direction);
    }

    /// The links that an arrow key can mean. Up and Down can mean several, from left to right.
    Links by_arrow(Bearing arrow) const {
        Links meant;
        for (const Link& link : *this) {
            if (arrow_of(link.direction) == arrow) meant.push_back(link);
        }
        for (std::size_t i = 1; i < meant.size(); ++i) {
            for (std::size_t j = i;
                 j > 0 && lean_of(meant[j].direction) < lean_of(meant[j - 1].direction); --j)
                std::swap(meant.links_[j], meant.links_[j - 1]);
        }
        return meant;
    }

    std::optional<Link> to(Cell cell) const {
        for (const Link& link : *this) {
            if (link.to == cell) return link;
        }
        return std::nullopt;
    }

private:
    std::array<Link, 8> links_;
    std::size_t size_ = 0;
};

// clang-format off
/// Which cells touch.
template <class T>
concept Topology = requires(const T shape, Cell cell, Point point, void visit(Link)) {
    { shape.edges_per_cell } -> std::convertible_to<Edge>;
    { shape.width() } -> std::same_as<int>;
    { shape.height() } -> std::same_as<int>;
    { shape.row_length(point.y) } -> std::same_as<int>;
    { shape.cell_count() } -> std::same_as<Cell>;
    shape.for_each_link(cell, visit);
    { shape.point(cell) } -> std::same_as<Point>;
    { shape.cell_at(point) } -> std::same_as<std::optional<Cell>>;
    { shape.extent() } -> std::same_as<Position>;
    { shape.centre(cell) } -> std::same_as<Position>;
    { shape.bearing(cell, Direction{}) } -> std::same_as<Bearing>;
    { shape.direction_towards(cell, Bearing{}) } -> std::same_as<Direction>;
};
// clang-format on

}  // namespace smartmaze
