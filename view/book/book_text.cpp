#include "view/book/book_text.hpp"

#include "model/formats/end_gaps.hpp"
#include "view/book/maze_on_page.hpp"
#include "view/book/typeface.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

std::optional<PlacedMaze> finest_puzzle_in(const Book& book) {
    std::optional<PlacedMaze> finest;
    for (const BookPage& page : book.pages) {
        for (const PlacedMaze& placed : page.mazes) {
            const bool is_puzzle = placed.role == PlacedMaze::Role::puzzle ||
                                   placed.role == PlacedMaze::Role::by_touch;
            if (is_puzzle && (!finest || placed.placement.scale < finest->placement.scale))
                finest = placed;
        }
    }
    return finest;
}

/// Rounded down, so that it never seems to meet a limit that it misses.
std::string to_tenths(double number) {
    const auto tenths = static_cast<int>(number * 10);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::string warning_of_small_cells(const Book& book) {
    constexpr int for_pencil = 4;
    constexpr int for_low_vision = 6;
    const PrintStyle style = book.options.print_style;
    const int least = style == PrintStyle::tactile ? static_cast<int>(least_tactile_cell)
                      : style == PrintStyle::large ? for_low_vision
                                                   : for_pencil;
    const auto finest = finest_puzzle_in(book);
    if (!finest || finest->placement.scale >= least) return {};

    const std::string cell = to_tenths(finest->placement.scale);
    const std::size_t number = finest->index + 1;
    return sentences(
        {style == PrintStyle::tactile
             ? tr("Maze {0} has cells of {1} mm, and a finger needs {2}.", number, cell, least)
         : style == PrintStyle::large
             ? tr("Maze {0} has cells of {1} mm, and large print needs {2}.", number, cell, least)
             : tr("Maze {0} has cells of {1} mm, and a pencil needs {2}.", number, cell, least),
         book.options.per_page > 1 ? tr("Put fewer mazes on a page, or make them smaller.")
         : book.mazes.at(finest->index).maze.cut.empty()
             ? tr("Make the maze smaller.")
             : tr("Make the maze smaller, or give it a simpler outline.")});
}

}  // namespace

std::string instruction_for(const BookMazes& mazes) {
    bool has_ring = false;
    bool has_star = false;
    bool has_way_out = false;
    bool has_stairs = false;
    bool has_bridges = false;
    for (const BookMaze& each : mazes) {
        has_stairs |= each.maze.grid.floors() > 1;
        has_bridges |= each.maze.grid.is_woven();
        has_ring |= !gap_for_end(each.maze, each.maze.start);
        for (const Cell goal : each.maze.goals)
            (gap_for_end(each.maze, goal) ? has_way_out : has_star) = true;
    }
    return sentences(
        {has_ring ? tr("Start at the ring, or at the arrow that points in.")
                  : tr("Start at the arrow that points in."),
         !has_star     ? tr("Find the way out.")
         : has_way_out ? tr("Find the way out, or to the star.")
                       : tr("Find the way to the star."),
         has_stairs ? tr("Triangles are stairs to the same place on the next floor.") : "",
         has_bridges ? tr("Go straight on, over or under a bridge.") : ""});
}

std::string heading_of(const BookMaze& maze, std::size_t number) {
    return maze.title.empty() ? tr("Maze {0}", number)
                              : tr_in("number and title", "{0}. {1}", number, maze.title);
}

std::vector<std::string> warnings_about(const Book& book) {
    std::vector warnings{warning_of_small_cells(book)};
    const auto unsolved = std::ranges::find_if(
        book.mazes, [](const BookMaze& each) { return each.solution.empty(); });
    if (unsolved != book.mazes.end())
        warnings.push_back(tr("No solution was found for maze {0}. Open it and check it.",
                              unsolved - book.mazes.begin() + 1));

    const auto is_hard_to_feel = [](const BookMaze& each) {
        return !each.maze.pieces.empty() || each.maze.grid.floors() > 1 ||
               each.maze.grid.is_woven();
    };
    if (book.options.print_style == PrintStyle::tactile &&
        std::ranges::any_of(book.mazes, is_hard_to_feel))
        warnings.push_back(
            tr("Pieces, stairs and bridges are hard to feel. Use mazes without them."));

    const auto has_code = [](const BookMaze& each) { return !each.share_code.empty(); };
    if (book.options.print_style == PrintStyle::tactile && book.options.answers == Answers::none &&
        book.mazes.size() > 1 && std::ranges::any_of(book.mazes, has_code))
        warnings.push_back(
            tr("Pages to be felt have no codes. To get the codes, print the answers too."));

    const auto lacks_characters = [&](const BookPage& page) {
        return std::ranges::any_of(
            page.texts, [&](const TextLine& line) { return !book.typeface->can_show(line.text); });
    };
    if (std::ranges::any_of(book.pages, lacks_characters))
        warnings.push_back(
            tr("The font lacks some of the characters. Change the words, or install a font that "
               "has them."));
    std::erase(warnings, "");
    return warnings;
}

std::string describe_book(const Book& book) {
    const auto finest = finest_puzzle_in(book);
    return sentences({tr_count("{0} page.", "{0} pages.", book.pages.size()),
                      finest && warning_of_small_cells(book).empty()
                          ? tr("The smallest cells are {0} mm.", to_tenths(finest->placement.scale))
                          : "",
                      book.is_sideways() ? tr("The page is turned sideways.") : "",
                      sentences(book.warnings)});
}

}  // namespace smartmaze
