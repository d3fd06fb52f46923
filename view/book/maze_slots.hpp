#pragma once

#include "view/book/book.hpp"
#include "view/book/page_writer.hpp"

namespace smartmaze {

/// Sets mazes side by side on a page, each between its heading and its caption.
class MazeSlots {
public:
    struct Styles {
        TextStyle heading;
        TextStyle caption;
    };

    /// Arranges so many slots in the area that the smallest cell of any maze is as large as can be.
    MazeSlots(const Book& book, PlacedMaze::Role role, Styles styles, Area area, int slots);

    double least_cell() const { return least_cell(columns_); }
    std::size_t size() const { return static_cast<std::size_t>(slots_); }

    /// With the mazes from `first` on, as many as there are. The page's area may lie to one side.
    void fill(BookPage& page, double left, std::size_t first) const;

private:
    double least_cell(int columns) const;
    Position slot_size(int columns) const;
    /// Two where the level and the code do not fit side by side.
    int caption_lines(double width) const;
    /// What a slot has left for the maze.
    Position room_in(Position slot) const;
    void place(BookPage& page, Area slot, std::size_t index) const;
    void write_caption(BookPage& page, const BookMaze& maze, Area area) const;

    const Book& book_;
    PlacedMaze::Role role_;
    Styles styles_;
    Area area_;
    int slots_;
    int columns_ = 1;
    double heading_height_;
    double widest_level_ = 0;
    double widest_code_ = 0;
};

}  // namespace smartmaze
