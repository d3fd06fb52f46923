#pragma once

#include "model/document.hpp"
#include "model/formats/picture/grey_picture.hpp"
#include "model/solve/difficulty_rating.hpp"

namespace smartmaze {

/// A maze with all that a book prints of it.
struct BookMaze {
    Maze maze;
    BitSet solution;                 ///< Empty if it has none.
    std::optional<Rating> rating{};  ///< By its walls alone.
    std::string share_code{};        ///< If a seed alone makes it.
    std::string title{};
    bool shades_cut_cells = false;  ///< In an imported map they are the walls.
};

using BookMazes = std::vector<BookMaze>;

/// Something that changes evenly from a book's first maze to its last.
struct RisingRange {
    int first;
    int last;
};

struct BookPlan {
    int count = 1;
    RisingRange columns{10, 10};
    RisingRange rows{10, 10};
    /// Whether a circle has `rows` rings. Otherwise it has about as many cells as a square would.
    bool rows_are_rings = false;
    std::optional<RisingRange> difficulty{};
    std::vector<Shape> shapes{Shape::square};  ///< Taken in turn.
    int floors = 1;
    Recipe recipe{};  ///< Its seed is that of the whole book.
    std::optional<GreyPicture> outline{};
    int least_rows = 2;  ///< For the outline to be recognised.
};

/// All different, and each at least as hard as the one before.
Result<BookMazes> make_book_mazes(const BookPlan& plan, Progress& progress = Progress::none());

Result<BookMaze> book_maze_of(const Document& document, Progress& progress = Progress::none());

}  // namespace smartmaze
