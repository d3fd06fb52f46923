#pragma once

#include "model/share/share_code.hpp"

namespace smartmaze {

/// A code with the word that a book prints before it.
std::string labelled_code(const std::string& code);

/// Reads a code that may have been copied with the caption before it, in either language.
Result<MazeSpec> read_labelled_code(std::string_view text);

}  // namespace smartmaze
