#pragma once

#include <array>
#include <optional>
#include <vector>
#include "model/progress.hpp"
#include "model/topology/topology.hpp"

namespace smartmaze {

/// A closed line with its region on the left, where y runs upward. Its corners are whole numbers.
struct RegionOutline {
    std::vector<Position> corners;
    int region;
};

struct Triangulation {
    static constexpr int no_region = -1;

    struct Triangle {
        std::array<std::size_t, 3> corners;  ///< Anticlockwise.
        /// The triangle beyond the side that begins at each corner.
        std::array<std::optional<std::size_t>, 3> neighbours{};
        int region = no_region;
    };

    std::vector<Position> points;
    std::vector<Triangle> triangles;
};

/// Covers the outlines with triangles that meet only at whole sides, and cross no outline. It is
/// Delaunay's, with the outlines' sides halved until each is a side of a triangle. Nothing if the
/// outlines touch or cross.
std::optional<Triangulation> triangulate(std::vector<RegionOutline> outlines, Progress& progress);

}  // namespace smartmaze
