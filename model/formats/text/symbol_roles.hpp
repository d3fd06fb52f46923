#pragma once

#include "model/formats/text/symbol_grid.hpp"

namespace smartmaze {

enum class SymbolRole { floor, wall, start, goal };

/// What a person has said that the symbols of a text mean. Each may be empty, and `wall` may hold
/// several characters.
struct NamedSymbols {
    std::string wall{};
    std::string start{};
    std::string goal{};

    bool any() const { return !wall.empty() || !start.empty() || !goal.empty(); }
};

struct SymbolRoles {
    std::vector<SymbolRole> roles;  ///< For each of the grid's names.
    bool ends_assumed = false;      ///< A mark of no known meaning was taken for an end.
};

/// Works out what each symbol is, from those that are named, those that are customary and the
/// shapes that they make. It refuses rather than guess.
Result<SymbolRoles> find_roles(const SymbolGrid& grid, const NamedSymbols& named);

}  // namespace smartmaze
