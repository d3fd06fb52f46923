#pragma once

#include "view/book/book.hpp"

namespace smartmaze {

/// With real text in embedded fonts, a title, the language in use, and bookmarks.
std::string write_pdf(const Book& book, Progress& progress = Progress::none());

}  // namespace smartmaze
