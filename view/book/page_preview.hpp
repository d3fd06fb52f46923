#pragma once

#include "view/book/book.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// A picture of a page, as large as fits in so many pixels.
Raster preview_of(const Book& book, const BookPage& page, Position pixels);

}  // namespace smartmaze
