#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"

/// The algorithms, each in the file of its name. They return the passages of one floor, with no
/// loop and none to a cell that is cut out. Whatever they leave apart, mend() joins.
namespace smartmaze::carving {

/// The floor that an algorithm is given.
struct Plot {
    Grid grid;
    BitSet cut;
    Cell start;  ///< On a floor other than its own, an end may be on the other or cut out.
    Cell goal;
    Seed seed;
    Progress& progress;  ///< Advances by one for each cell.
};

BitSet carve_simple(const Plot& plot);
BitSet carve_advanced(const Plot& plot);
BitSet carve_hunt_and_kill(const Plot& plot);
BitSet carve_prim(const Plot& plot);
BitSet carve_kruskal(const Plot& plot);
BitSet carve_wilson(const Plot& plot);
BitSet carve_aldous_broder(const Plot& plot);
BitSet carve_growing_tree(const Plot& plot);
BitSet carve_division(const Plot& plot);
BitSet carve_eller(const Plot& plot);
BitSet carve_sidewinder(const Plot& plot);
BitSet carve_binary_tree(const Plot& plot);

}  // namespace smartmaze::carving
