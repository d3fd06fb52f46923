#pragma once

#include <array>

#include "model/enum_names.hpp"
#include "model/generate/carve_observer.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/random.hpp"
#include "model/task_launcher.hpp"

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
    CarveObserver* observer = nullptr;
    TaskLauncher launch{};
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

namespace smartmaze {

// clang-format off
/// Share codes store these numbers, so a new one goes last.
enum class Algorithm {
    simple, advanced, hunt_and_kill, prim, kruskal, wilson, aldous_broder, growing_tree, division,
    eller, sidewinder, binary_tree,
};
// clang-format on

struct AlgorithmSpec {
    Algorithm id;
    std::string_view name;  ///< In files and commands.
    BitSet (*carve)(const carving::CarveInput&);
    bool needs_rows = false;  ///< It carves row by row, and so needs straight rows.
};

inline constexpr auto algorithm_specs = std::to_array<AlgorithmSpec>({
    {Algorithm::simple, "simple", carving::carve_simple},
    {Algorithm::advanced, "advanced", carving::carve_advanced},
    {Algorithm::hunt_and_kill, "hunt-and-kill", carving::carve_hunt_and_kill},
    {Algorithm::prim, "prim", carving::carve_prim},
    {Algorithm::kruskal, "kruskal", carving::carve_kruskal},
    {Algorithm::wilson, "wilson", carving::carve_wilson},
    {Algorithm::aldous_broder, "aldous-broder", carving::carve_aldous_broder},
    {Algorithm::growing_tree, "growing-tree", carving::carve_growing_tree},
    {Algorithm::division, "division", carving::carve_division},
    {Algorithm::eller, "eller", carving::carve_eller, true},
    {Algorithm::sidewinder, "sidewinder", carving::carve_sidewinder, true},
    {Algorithm::binary_tree, "binary-tree", carving::carve_binary_tree, true},
});
static_assert(is_in_order(algorithm_specs));

inline constexpr auto algorithm_names = names_in(algorithm_specs);

constexpr const AlgorithmSpec& spec_of(Algorithm algorithm) {
    return algorithm_specs.at(static_cast<std::size_t>(algorithm));
}

}  // namespace smartmaze
