#include "view/painting/worksheet.hpp"

#include "model/text_utils.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

constexpr double margin = 10;
constexpr double gutter = 6;

Appearance print_appearance(const WorksheetOptions& options) {
    const Colour black = Colour::of(0x000000);
    // The flowing style's ground covers half the page, which is a lot of ink. Swell paper needs it.
    const bool saves_ink = options.style == Style::flowing && !options.bold;
    const Colour wall = saves_ink ? Colour::of(0x909090) : black;
    return {{Colour::of(0xFFFFFF), wall, black, black, black},
            options.bold ? 22 : 10,
            100,
            options.style};
}

}  // namespace

Worksheet::Worksheet(const PuzzleSource& puzzles, WorksheetOptions options, Position paper)
    : puzzles_{puzzles}, options_{std::move(options)}, paper_{paper} {
    options_.mazes = std::clamp(options_.mazes, 1, most_mazes);
    options_.per_page = std::clamp(options_.per_page, 1, options_.mazes);
}

Worksheet Worksheet::turned_to_fit(const PuzzleSource& puzzles, const WorksheetOptions& options,
                                   Position paper) {
    constexpr double gain_worth_turning = 1.2;
    const Worksheet upright{puzzles, options, paper};
    const Worksheet sideways{puzzles, options, {paper.y, paper.x}};
    return sideways.cell_size() > upright.cell_size() * gain_worth_turning ? sideways : upright;
}

int Worksheet::page_count() const {
    return puzzle_pages() * (options_.answers ? 2 : 1);
}

double Worksheet::cell_size() const {
    return cell_size(best_columns());
}

std::vector<TextLine> Worksheet::paint(Surface& surface, int page, double units) const {
    const bool is_answer = page >= puzzle_pages();
    std::vector<TextLine> words;
    const auto write = [&](Position centre, double height, std::string text) {
        words.push_back(
            {centre * units, height * units, (paper_.x - 2 * margin) * units, std::move(text)});
    };
    const std::string answers =
        options_.title.empty() ? tr("Answers") : tr("{0}: answers", options_.title);
    write({paper_.x / 2, margin + title_height() / 2}, title_height(),
          is_answer ? answers : isolated(options_.title));
    if (!is_answer) {
        write({paper_.x / 2, margin + title_height() + gutter * 0.4}, gutter * 0.75,
              tr("Go from the ring to the square.        Name: ________________"));
    }

    const Position extent = puzzles_.grid.extent();
    const double cell = cell_size();
    const int first = page % puzzle_pages() * options_.per_page;
    for (int n = 0; n < options_.per_page && first + n < options_.mazes; ++n) {
        const Area area = slot(n, best_columns());
        const Position corner = (area.least + area.most - extent * cell) * 0.5;
        if (options_.mazes > 1) {
            write({corner.x + extent.x * cell / 2, corner.y - number_height() * 0.7},
                  number_height() * 0.8, std::to_string(first + n + 1));
        }

        const Maze shown = puzzles_.maze(first + n);
        MazePainter{surface,
                    shown,
                    print_appearance(options_),
                    {cell * units, corner * units},
                    {{}, extent}}
            .puzzle(is_answer ? puzzles_.solution(shown) : BitSet{}, puzzles_.shades_cut_cells);
    }
    return words;
}

int Worksheet::puzzle_pages() const {
    return (options_.mazes + options_.per_page - 1) / options_.per_page;
}

double Worksheet::number_height() const {
    return options_.mazes > 1 ? title_height() * 0.9 : 0;
}

Area Worksheet::slot(int n, int columns) const {
    const int rows = (options_.per_page + columns - 1) / columns;
    const int row = n / columns;
    const Position corner{margin, margin + title_height() + gutter};
    const Position pitch{(paper_.x - margin - corner.x + gutter) / columns,
                         (paper_.y - margin - corner.y + gutter) / rows};
    const Position least = corner + Position{pitch.x * (n % columns), pitch.y * row};
    return {least + Position{0, number_height()}, least + pitch - Position{gutter, gutter}};
}

double Worksheet::cell_size(int columns) const {
    constexpr double most_cell = 25;
    const Area area = slot(0, columns);
    const Position room = area.most - area.least;
    const Position extent = puzzles_.grid.extent() + Position{0.25, 0.25};  // with its walls
    return std::min({room.x / extent.x, room.y / extent.y, most_cell});
}

int Worksheet::best_columns() const {
    int best = 1;
    for (int columns = 2; columns <= options_.per_page; ++columns) {
        if (cell_size(columns) > cell_size(best)) best = columns;
    }
    return best;
}

}  // namespace smartmaze
