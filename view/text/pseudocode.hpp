#pragma once

#include "model/state/lab_state.hpp"

namespace smartmaze {

struct Pseudocode {
    std::vector<std::string> lines;  ///< None for a program.
    std::optional<std::size_t> current{};
};

Pseudocode pseudocode_of(const LabState& lab);

}  // namespace smartmaze
