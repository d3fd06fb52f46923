#include "view/book/maze_slots.hpp"

#include "view/book/book_text.hpp"
#include "view/book/maze_on_page.hpp"
#include "view/text/share_code_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

constexpr double between_slots = 7;
constexpr double round_maze = 1.5;
constexpr double between_level_and_code = 6;

std::string level_text(const BookMaze& maze) {
    return maze.rating ? tr("Difficulty {0}", maze.rating->level) : "";
}

std::string code_text(const BookMaze& maze) {
    return maze.share_code.empty() ? "" : labelled_code(maze.share_code);
}

double stars_width(TextStyle style) {
    return style.size() * (hardest_level + 0.4);
}

}  // namespace

MazeSlots::MazeSlots(const Book& book, PlacedMaze::Role role, Styles styles, Area area, int slots)
    : book_{book}, role_{role}, styles_{styles}, area_{area}, slots_{slots},
      heading_height_{book.mazes.size() > 1 ? styles.heading.line_height() + round_maze : 0} {
    // A page to be felt has no words, so its code is in the key.
    const bool has_codes =
        role == PlacedMaze::Role::puzzle || book.options.print_style == PrintStyle::tactile;
    for (const BookMaze& maze : book.mazes) {
        if (role == PlacedMaze::Role::puzzle && maze.rating)
            widest_level_ =
                std::max(widest_level_, book.typeface->width_of(level_text(maze), styles.caption) +
                                            stars_width(styles.caption));
        if (has_codes)
            widest_code_ =
                std::max(widest_code_, book.typeface->width_of(code_text(maze), styles.caption));
    }
    for (int columns = 2; columns <= slots; ++columns) {
        const bool do_captions_fit = std::max(widest_level_, widest_code_) <= slot_size(columns).x;
        if (slots % columns == 0 && do_captions_fit && least_cell(columns) > least_cell(columns_))
            columns_ = columns;
    }
}

void MazeSlots::fill(BookPage& page, double left, std::size_t first) const {
    const Position slot = slot_size(columns_);
    for (int i = 0; i < slots_ && first < book_.mazes.size(); ++i, ++first) {
        const int row = i / columns_;
        const Position corner{left + (slot.x + between_slots) * (i % columns_),
                              area_.least.y + (slot.y + between_slots) * row};
        place(page, {corner, corner + slot}, first);
    }
}

double MazeSlots::least_cell(int columns) const {
    double least = HUGE_VAL;
    for (const BookMaze& each : book_.mazes)
        least = std::min(least, fit_maze(each.maze, room_in(slot_size(columns)), role_).cell);
    return least;
}

Position MazeSlots::slot_size(int columns) const {
    const int rows = slots_ / columns;
    const Position all = area_.most - area_.least + Position{between_slots, between_slots};
    return {all.x / columns - between_slots, all.y / rows - between_slots};
}

int MazeSlots::caption_lines(double width) const {
    const int parts = (widest_level_ > 0 ? 1 : 0) + (widest_code_ > 0 ? 1 : 0);
    return widest_level_ + between_level_and_code + widest_code_ <= width ? std::min(parts, 1)
                                                                          : parts;
}

Position MazeSlots::room_in(Position slot) const {
    return {slot.x - round_maze, slot.y - heading_height_ - round_maze * 2 -
                                     caption_lines(slot.x) * styles_.caption.line_height()};
}

void MazeSlots::place(BookPage& page, Area slot, std::size_t index) const {
    const BookMaze& maze = book_.mazes[index];
    const Position size = slot.most - slot.least;
    const Position room = room_in(size);
    const MazeFit fit = fit_maze(maze.maze, room, role_);
    const double middle = slot.least.x + size.x / 2;
    // Mazes side by side line up at the top, and one that is alone stands a little above the
    // middle.
    const double top = slot.least.y + (columns_ > 1 ? 0 : (room.y - fit.size.y) * 0.4);

    PageWriter writer{page, *book_.typeface};
    const std::string heading = heading_of(maze, index + 1);
    if (heading_height_ > 0)
        writer.line(writer.shortened(heading, styles_.heading, size.x), styles_.heading,
                    {middle, top}, Align::centre);
    if (role_ == PlacedMaze::Role::puzzle) page.bookmarks.push_back(heading);

    const Position corner{middle - fit.size.x / 2, top + heading_height_};
    page.mazes.push_back({index, {fit.cell, corner + fit.inset}, role_});
    write_caption(page, maze, {{slot.least.x, corner.y + fit.size.y + round_maze * 2}, slot.most});
}

void MazeSlots::write_caption(BookPage& page, const BookMaze& maze, Area area) const {
    const TextStyle style = styles_.caption;
    const std::string level = widest_level_ > 0 ? level_text(maze) : "";
    const std::string code = widest_code_ > 0 ? code_text(maze) : "";
    const double level_width =
        level.empty() ? 0 : book_.typeface->width_of(level, style) + stars_width(style);
    const double code_width = book_.typeface->width_of(code, style);
    const bool is_one_line = caption_lines(area.most.x - area.least.x) == 1;
    const double gap = level.empty() || code.empty() ? 0 : between_level_and_code;
    const double middle = (area.least.x + area.most.x) / 2;

    PageWriter writer{page, *book_.typeface};
    const Position first{middle - (level_width + (is_one_line ? gap + code_width : 0)) / 2,
                         area.least.y};
    const double words = writer.line(level, style, first, Align::left);
    if (!level.empty())
        page.stars.push_back({first + Position{words + style.size() * 0.9, style.size() * 0.66},
                              style.size() * 0.48, maze.rating.value().level});
    writer.line(code, style,
                is_one_line ? first + Position{level_width + gap, 0}
                            : Position{middle - code_width / 2, first.y + style.line_height()},
                Align::left);
}

}  // namespace smartmaze
