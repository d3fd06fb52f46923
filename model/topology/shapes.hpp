#pragma once

#include <variant>

#include "model/topology/shapes/circle.hpp"
#include "model/topology/shapes/hexagon.hpp"
#include "model/topology/shapes/square.hpp"
#include "model/topology/shapes/stored_cells.hpp"
#include "model/topology/shapes/triangle.hpp"

namespace smartmaze {

template <FlatShape... T>
struct ShapeTable {
    using Variant = std::variant<T...>;

    static constexpr std::array traits{T::traits...};
    static constexpr std::array names{T::traits.name...};
    static constexpr std::array size_checks{&T::check_size...};
    static constexpr std::array makers{+[](int width, int height) {
        return Variant{T{width, height}};
    }...};
};

// The table of shapes. The two lists are in the same order, which share codes depend on.
enum class Shape { square, hexagon, triangle, circle, organic };
using Shapes = ShapeTable<Square, Hexagon, Triangle, Circle, StoredCells>;

using AnyShape = Shapes::Variant;
inline constexpr auto shape_names = Shapes::names;

constexpr const ShapeTraits& traits_of(Shape shape) {
    return Shapes::traits.at(static_cast<std::size_t>(shape));
}

}  // namespace smartmaze
