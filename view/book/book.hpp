#pragma once

#include <memory>
#include "model/book/book_mazes.hpp"
#include "model/settings/appearance.hpp"
#include "view/book/page.hpp"

namespace smartmaze {

class Typeface;

struct PageOptions {
    std::string title{};
    std::string instruction{};  ///< If it is empty, one that suits the mazes.
    Paper paper = Paper::a4;
    PrintStyle print_style = PrintStyle::normal;
    int per_page = 1;
    Answers answers = Answers::back;
    bool has_cover = false;
    Style style = Style::walls;
};

/// Mazes laid out on pages, once, for the preview, the printer and the PDF alike.
struct Book {
    PageOptions options;
    BookMazes mazes;
    std::shared_ptr<const Typeface> typeface;
    Position paper{};  ///< In millimetres, and on its side if that makes the cells much larger.
    std::vector<BookPage> pages{};
    std::vector<std::string> warnings{};  ///< Each with its remedy.

    bool is_sideways() const { return paper.x > paper.y; }
};

/// For at least one maze. It refuses cells that are too fine to print.
Result<Book> lay_out_book(BookMazes mazes, PageOptions options,
                          Progress& progress = Progress::none());

}  // namespace smartmaze
