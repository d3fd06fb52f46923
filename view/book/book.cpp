#include "view/book/book.hpp"

#include <set>
#include "view/book/book_text.hpp"
#include "view/book/cairo_library.hpp"
#include "view/book/maze_on_page.hpp"
#include "view/book/maze_slots.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

using Role = PlacedMaze::Role;

constexpr double margin = 13;
constexpr double gutter = 7;  ///< More, on the side that is bound.

Position size_of(Paper paper) {
    constexpr double inch = 25.4;
    if (paper == Paper::a4) return {210, 297};
    return paper == Paper::letter ? Position{8.5, 11} * inch : Position{6, 9} * inch;
}

class BookLayout {
public:
    BookLayout(Book& book, Position paper) : book_{book}, options_{book.options}, paper_{paper} {}

    double least_puzzle_cell() const {
        if (options_.print_style != PrintStyle::tactile) return puzzle_slots().least_cell();
        double least = HUGE_VAL;
        for (const BookMaze& each : book_.mazes)
            least = std::min(least, fit_by_touch(each.maze).cell);
        return least;
    }

    void add_pages(const Progress& progress) {
        book_.paper = paper_;
        if (options_.has_cover) add_cover();
        if (options_.answers != Answers::only)
            options_.print_style == PrintStyle::tactile ? add_pages_to_touch()
                                                        : add_puzzles(progress);
        if (options_.answers != Answers::none) add_answers();
    }

private:
    TextStyle style(double points, bool is_bold = false) const {
        constexpr double large_print = 18;
        if (options_.print_style != PrintStyle::large) return {points, is_bold};
        return {std::max(points + 4, large_print), is_bold};
    }

    bool is_bound() const {
        return book_.mazes.size() > static_cast<std::size_t>(options_.per_page);
    }

    /// Inside the margins and above the number. The first page is a right-hand one.
    Area area_of(std::size_t page) const {
        const double inner = is_bound() ? gutter : 0;
        const double foot = is_bound() ? style(9).line_height() + 3 : 0;
        return {{margin + (page % 2 == 0 ? inner : 0), margin},
                {paper_.x - margin - (page % 2 == 0 ? 0 : inner), paper_.y - margin - foot}};
    }

    Area last_area() const { return area_of(book_.pages.size() - 1); }

    BookPage& add_numbered_page() {
        BookPage& page = book_.pages.emplace_back();
        const bool is_right_hand = book_.pages.size() % 2 == 1;
        const Area area = last_area();
        if (is_bound()) {
            PageWriter{page, *book_.typeface}.line(
                std::to_string(book_.pages.size()), style(9),
                {is_right_hand ? area.most.x : area.least.x, area.most.y + 3},
                is_right_hand ? Align::right : Align::left);
        }
        return page;
    }

    /// Returns the area below it.
    Area write_title(BookPage& page, const std::string& title, Area area) const {
        if (title.empty()) return area;
        area.least.y = PageWriter{page, *book_.typeface}.paragraph(title, style(18, true), area,
                                                                   Align::centre) +
                       2;
        return area;
    }

    Area write_puzzle_header(BookPage& page, Area area) const {
        constexpr double handwriting = 10;
        PageWriter writer{page, *book_.typeface};
        area = write_title(page, options_.title, area);

        const double foot = area.least.y + handwriting;
        const double split = std::lerp(area.least.x, area.most.x, 0.6);
        writer.blank(tr_in("on a worksheet", "Name"), style(11), {area.least, {split - 5, foot}});
        writer.blank(tr_in("on a worksheet", "Date"), style(11),
                     {{split, area.least.y}, {area.most.x, foot}});
        area.least.y = foot + 5;
        area.least.y = writer.paragraph(options_.instruction, style(11), area, Align::centre) + 4;
        return area;
    }

    MazeSlots puzzle_slots() const {
        BookPage trial;
        return {book_,
                Role::puzzle,
                {style(options_.per_page > 2 ? 11 : 14, true), style(9)},
                write_puzzle_header(trial, area_of(0)),
                options_.per_page};
    }

    void add_puzzles(const Progress& progress) {
        const MazeSlots slots = puzzle_slots();
        for (std::size_t first = 0; first < book_.mazes.size(); first += slots.size()) {
            progress.check();
            BookPage& page = add_numbered_page();
            slots.fill(page, write_puzzle_header(page, last_area()).least.x, first);
        }
        add_rules_of_pieces();
    }

    void add_rules_of_pieces() {
        std::set<PieceKind> kinds;
        for (const BookMaze& each : book_.mazes) {
            for (const auto& [cell, piece] : each.maze.pieces) kinds.insert(piece.kind);
        }

        constexpr double radius = 6;
        Area area{};
        for (const PieceKind kind : kinds) {
            if (area.least.y + style(12).line_height() * 5 > area.most.y) {
                BookPage& page = add_numbered_page();
                area = write_title(page, page.bookmarks.emplace_back(tr("How the pieces work")),
                                   last_area());
            }
            BookPage& page = book_.pages.back();
            const Position corner = area.least + Position{0, 6};
            page.symbols.push_back({Piece{kind}, corner + Position{radius, radius}, radius});
            const double end = PageWriter{page, *book_.typeface}.paragraph(
                label_of(kind).help, style(12), {corner + Position{radius * 2 + 5, 2}, area.most},
                Align::left);
            area.least.y = std::max(end, corner.y + radius * 2);
        }
    }

    /// Below the mark in the corner.
    static constexpr Position tactile_corner{margin, margin + 12};

    MazeFit fit_by_touch(const Maze& maze) const {
        return fit_maze(maze, paper_ - tactile_corner - Position{margin, margin}, Role::by_touch);
    }

    /// Print would swell too, so they have no words. A line across the top right corner tells which
    /// way up the sheet goes.
    void add_pages_to_touch() {
        for (std::size_t i = 0; i < book_.mazes.size(); ++i) {
            BookPage& page = book_.pages.emplace_back();
            const MazeFit fit = fit_by_touch(book_.mazes[i].maze);
            page.mazes.push_back({i, {fit.cell, tactile_corner + fit.inset}, Role::by_touch});
            page.rules.push_back({{paper_.x - 18, 8}, {paper_.x - 8, 18}, tactile_wall});
            page.bookmarks.push_back(heading_of(book_.mazes[i], i + 1));
        }
    }

    void add_answers() {
        constexpr double least_readable_cell = 2.2;
        const std::string title =
            options_.title.empty() ? tr("Answers") : tr("{0}: answers", options_.title);
        const auto slots_of = [&](int count) {
            BookPage trial;
            return MazeSlots{book_,
                             Role::answer,
                             {style(10, true), style(8)},
                             write_title(trial, title, area_of(0)),
                             count};
        };
        const bool fits_twelve =
            book_.mazes.size() > 8 && slots_of(12).least_cell() >= least_readable_cell;
        const MazeSlots slots = slots_of(book_.mazes.size() == 1 ? 1 : fits_twelve ? 12 : 6);
        for (std::size_t first = 0; first < book_.mazes.size(); first += slots.size()) {
            BookPage& page = add_numbered_page();
            if (first == 0) page.bookmarks.push_back(tr("Answers"));
            slots.fill(page, write_title(page, title, last_area()).least.x, first);
        }
    }

    void add_cover() {
        BookPage& page = book_.pages.emplace_back();
        PageWriter writer{page, *book_.typeface};
        Area area = area_of(0);
        const double width = area.most.x - area.least.x;
        const std::string title = options_.title.empty() ? tr("Mazes") : options_.title;
        const TextStyle heading =
            style(writer.wrapped(title, style(40, true), width).size() > 2 ? 20 : 40, true);
        page.bookmarks.push_back(title);

        area.least.y += paper_.y * 0.05;
        area.least.y = writer.paragraph(title, heading, area, Align::centre) + 2;
        area.least.y = writer.paragraph(
                           tr_count("{0} maze to solve", "{0} mazes to solve", book_.mazes.size()),
                           style(15), area, Align::centre) +
                       8;

        if (std::ranges::any_of(book_.mazes,
                                [](const BookMaze& each) { return !each.share_code.empty(); })) {
            const std::string note =
                tr("To play a maze on screen or by ear, type its code into SmartMaze.");
            area.most.y -= static_cast<double>(writer.wrapped(note, style(10), width).size()) *
                           style(10).line_height();
            writer.paragraph(note, style(10), {{area.least.x, area.most.y}, area.most},
                             Align::centre);
        }
        writer.blank(
            tr("This book belongs to"), style(13),
            {area.least + Position{width * 0.06, 0}, area.most - Position{width * 0.06, 10}});
        area.most.y -= 28;

        const MazeFit fit = fit_maze(
            cover_maze().maze, area.most - area.least - Position{width * 0.08, 0}, Role::cover);
        page.mazes.push_back(
            {0, {fit.cell, (area.least + area.most - fit.size) * 0.5 + fit.inset}, Role::cover});
    }

    Book& book_;
    const PageOptions& options_;
    Position paper_;
};

/// The characters that the book's font must have.
std::string sample_of(const BookMazes& mazes, const PageOptions& options) {
    std::string sample = options.title + options.instruction + tr("Answers") + "Az09…";
    for (const BookMaze& each : mazes) sample += each.title;
    return sample;
}

}  // namespace

Result<Book> lay_out_book(BookMazes mazes, PageOptions options, Progress& progress) {
    constexpr double gain_worth_turning = 1.2;
    constexpr double least_cell = 1;
    if (const auto error = check_cairo()) return *error;

    if (options.instruction.empty()) options.instruction = instruction_for(mazes);
    if (options.title.empty() && mazes.size() == 1) options.title = mazes.front().title;
    if (options.print_style == PrintStyle::tactile || mazes.size() == 1) options.per_page = 1;
    auto typeface = std::make_shared<const Typeface>(sample_of(mazes, options));
    Book book{std::move(options), std::move(mazes), std::move(typeface)};

    const Position paper = size_of(book.options.paper);
    BookLayout upright{book, paper};
    BookLayout sideways{book, {paper.y, paper.x}};
    const bool may_turn = book.options.per_page == 1 && book.options.paper != Paper::six_by_nine;
    (may_turn && sideways.least_puzzle_cell() > upright.least_puzzle_cell() * gain_worth_turning
         ? sideways
         : upright)
        .add_pages(progress);

    for (const BookPage& page : book.pages) {
        for (const auto& [index, placement, role] : page.mazes) {
            if (role != Role::cover &&
                placement.scale < (role == Role::answer ? least_cell / 4 : least_cell))
                return error_with(ErrorCode::too_fine_to_print, index + 1);
        }
    }
    book.warnings = warnings_about(book);
    return book;
}

}  // namespace smartmaze
