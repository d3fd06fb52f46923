#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

/// The algorithms, each in the file of its name. They return the passages of one floor, with no
/// loop and none to a cell that is cut out. Whatever they leave apart is joined later.
namespace smartmaze::carving {

/// What an algorithm is given: one floor, with its outline and its seed.
struct CarveInput {
    Grid grid;
    BitSet cut;
    Cell start;  ///< With several floors, the start or goal may be the same cell, or cut out.
    Cell goal;
    Seed seed;
    Progress& progress;  ///< Advances by one for each cell.
};

BitSet carve_simple(const CarveInput& input);
BitSet carve_advanced(const CarveInput& input);
BitSet carve_hunt_and_kill(const CarveInput& input);
BitSet carve_prim(const CarveInput& input);
BitSet carve_kruskal(const CarveInput& input);
BitSet carve_wilson(const CarveInput& input);
BitSet carve_aldous_broder(const CarveInput& input);
BitSet carve_growing_tree(const CarveInput& input);
BitSet carve_division(const CarveInput& input);
BitSet carve_eller(const CarveInput& input);
BitSet carve_sidewinder(const CarveInput& input);
BitSet carve_binary_tree(const CarveInput& input);

}  // namespace smartmaze::carving
