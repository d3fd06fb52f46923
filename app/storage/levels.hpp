#pragma once

#include "model/document.hpp"

namespace smartmaze {

/// A level of the Adventure, from 1 to last_level, with a new run. They are in resources/levels.
Document load_level(int level);

/// Whether the document's run is of the very level that it names, and so can earn its stars.
bool is_genuine_level(const Document& document);

}  // namespace smartmaze
