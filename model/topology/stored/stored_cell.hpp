#pragma once

#include <vector>
#include "model/topology/geometry.hpp"

namespace smartmaze {

/// A place on the plane in whole numbers, so that cells are the same on every platform.
struct FixedPoint {
    static constexpr int per_cell_width = 256;

    int x = 0;
    int y = 0;

    static FixedPoint nearest_to(Position position) {
        return {static_cast<int>(std::lround(position.x * per_cell_width)),
                static_cast<int>(std::lround(position.y * per_cell_width))};
    }
    Position position() const { return {1.0 * x / per_cell_width, 1.0 * y / per_cell_width}; }
    std::int64_t squared_distance_to(FixedPoint other) const {
        const std::int64_t dx = other.x - x;
        const std::int64_t dy = other.y - y;
        return dx * dx + dy * dy;
    }

    friend bool operator==(FixedPoint, FixedPoint) = default;
};

/// It runs from its corner to that of the next side.
struct StoredSide {
    FixedPoint corner;
    std::optional<Cell> neighbour{};  ///< None on the border.
    /// What the way through it is called. With none, it can never be opened.
    std::optional<Direction> direction{};
    int bend = 0;  ///< In degrees clockwise.

    friend bool operator==(const StoredSide&, const StoredSide&) = default;
};

/// A convex polygon, whose sides run clockwise. Its links have different directions, each the
/// opposite of the way back.
struct StoredCell {
    static constexpr std::size_t most_links = 6;

    FixedPoint centre;
    std::vector<StoredSide> sides{};

    FixedPoint end_of(std::size_t side) const { return sides[(side + 1) % sides.size()].corner; }

    friend bool operator==(const StoredCell&, const StoredCell&) = default;
};

}  // namespace smartmaze
