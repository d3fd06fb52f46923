#pragma once

#include <map>
#include <vector>

#include "model/maze.hpp"

namespace smartmaze {

/// Follows rays from one place, cell to cell through open sides, up to a wall. Walls have a
/// thickness, and a round post stands at every corner.
class RayCaster {
public:
    struct Hit {
        double distance;  ///< In lengths of the ray.
        Position normal;  ///< Out of the wall.
        bool is_post;
        double along;  ///< From 0 to 1 between the ends of the wall, or round a post.
    };

    RayCaster(const Maze& maze, Position origin);

    std::optional<Hit> cast(Position ray, double farthest);

    /// The cells that rays have entered so far.
    std::vector<Cell> cells_seen() const;

private:
    struct Face;
    using CellFaces = std::vector<Face>;

    /// A side, with what every ray would otherwise work out again. Places are from the origin.
    struct Face {
        Face(const Side& side, Position origin, bool is_open);

        /// Where a ray that leaves the cell crosses the side, moved this far into the cell.
        std::optional<Hit> crossing(Position ray, double inset) const;
        std::optional<Hit> post(Position ray) const;

        Position from;
        Position to;
        Position inward;
        Position centre;
        double radius = 0;  ///< 0 if it is straight, and negative if it bulges into the cell.
        std::optional<Cell> leads_to;
        CellFaces* beyond = nullptr;  ///< Found when a ray first goes there.
    };

    CellFaces& faces_of(Cell cell);

    const Maze& maze_;
    Position origin_;
    std::map<Cell, CellFaces> faces_;
    CellFaces* first_ = nullptr;
};

}  // namespace smartmaze
