#pragma once

#include "view/book/book.hpp"

namespace smartmaze {

/// Tells of the marks that these mazes have at their ends.
std::string instruction_for(const BookMazes& mazes);

/// Its own title, or "Maze 3". The number counts from 1.
std::string heading_of(const BookMaze& maze, std::size_t number);

/// What is wrong with the pages, and what to do about it.
std::vector<std::string> warnings_about(const Book& book);

/// Its pages and its smallest cells, and then the warnings.
std::string describe_book(const Book& book);

}  // namespace smartmaze
