#pragma once

#include "view/book/book.hpp"

namespace smartmaze {

void paint_page(PageSurface& surface, const Book& book, const BookPage& page);

}  // namespace smartmaze
