#pragma once

#include <vector>

#include "model/topology/grid.hpp"

namespace smartmaze::test {

/// Every shape on one floor and on several, at its smallest and large enough for rings to split.
inline std::vector<Grid> grids_of_every_kind() {
    std::vector<Grid> grids;
    for (const Shape shape : {Shape::square, Shape::hexagon, Shape::triangle, Shape::circle}) {
        for (const int floors : {1, 3}) {
            grids.push_back(*Grid::make(shape, 1, 2, floors));
            grids.push_back(*Grid::make(shape, 6, 7, floors));
        }
        grids.push_back(*Grid::make(shape, 9, 14));
    }
    return grids;
}

}  // namespace smartmaze::test
