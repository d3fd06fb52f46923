#include "view/painting/worksheet.hpp"

#include "model/edit/whole_maze_edits.hpp"
#include "model/solve/route.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

constexpr double margin = 10;
constexpr double gutter = 6;

Appearance print_appearance(const WorksheetOptions& plan) {
    const Colour black = Colour::of(0x000000);
    // The flowing style's ground covers half the page, which is a lot of ink. Swell paper needs it.
    const bool saves_ink = plan.style == Style::flowing && !plan.bold;
    const Colour wall = saves_ink ? Colour::of(0x909090) : black;
    return {
        {Colour::of(0xFFFFFF), wall, black, black, black}, plan.bold ? 22 : 10, 100, plan.style};
}

}  // namespace

Worksheet::Worksheet(const Document& document, WorksheetOptions plan, Position paper)
    : document_{document}, plan_{std::move(plan)}, paper_{paper} {
    plan_.mazes = std::clamp(plan_.mazes, 1, most_mazes);
    plan_.per_page = std::clamp(plan_.per_page, 1, plan_.mazes);
}

Worksheet Worksheet::turned_to_fit(const Document& document, const WorksheetOptions& plan,
                                   Position paper) {
    constexpr double gain_worth_turning = 1.2;
    const Worksheet upright{document, plan, paper};
    const Worksheet sideways{document, plan, {paper.y, paper.x}};
    return sideways.cell_size() > upright.cell_size() * gain_worth_turning ? sideways : upright;
}

int Worksheet::page_count() const {
    return puzzle_pages() * (plan_.answers ? 2 : 1);
}

double Worksheet::cell_size() const {
    return cell_size(best_columns());
}

Maze Worksheet::maze(int index) const {
    if (index == 0) return document_.maze;

    Recipe recipe = document_.recipe.value_or(Recipe{});
    if (check_recipe(document_.maze.grid, recipe)) recipe = {};
    recipe.seed += static_cast<Seed>(index);
    return generate(blank_sheet(document_.maze, false), recipe);
}

std::vector<TextLine> Worksheet::paint(Surface& surface, int page, double units) const {
    const bool is_answer = page >= puzzle_pages();
    std::vector<TextLine> words;
    const auto write = [&](Position centre, double height, std::string text) {
        words.push_back(
            {centre * units, height * units, (paper_.x - 2 * margin) * units, std::move(text)});
    };
    const std::string answers =
        plan_.title.empty() ? tr("Answers") : tr("{0}: answers", plan_.title);
    write({paper_.x / 2, margin + title_height() / 2}, title_height(),
          is_answer ? answers : plan_.title);
    if (!is_answer) {
        write({paper_.x / 2, margin + title_height() + gutter * 0.4}, gutter * 0.75,
              tr("Go from the ring to the square.        Name: ________________"));
    }

    const Position extent = document_.maze.grid.extent();
    const double cell = cell_size();
    const int first = page % puzzle_pages() * plan_.per_page;
    for (int n = 0; n < plan_.per_page && first + n < plan_.mazes; ++n) {
        const Area area = slot(n, best_columns());
        const Position corner = (area.least + area.most - extent * cell) * 0.5;
        if (plan_.mazes > 1) {
            write({corner.x + extent.x * cell / 2, corner.y - number_height() * 0.7},
                  number_height() * 0.8, std::to_string(first + n + 1));
        }

        // Around an outline, cut cells are just paper. In another program's map they are the walls.
        const Maze shown = maze(first + n);
        MazePainter{
            surface, shown, print_appearance(plan_), {cell * units, corner * units}, {{}, extent}}
            .puzzle(is_answer ? edges_of(shown.grid, solve(shown)) : BitSet{}, !document_.recipe);
    }
    return words;
}

int Worksheet::puzzle_pages() const {
    return (plan_.mazes + plan_.per_page - 1) / plan_.per_page;
}

double Worksheet::number_height() const {
    return plan_.mazes > 1 ? title_height() * 0.9 : 0;
}

Area Worksheet::slot(int n, int columns) const {
    const int rows = (plan_.per_page + columns - 1) / columns;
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
    const Position extent = document_.maze.grid.extent() + Position{0.25, 0.25};  // with its walls
    return std::min({room.x / extent.x, room.y / extent.y, most_cell});
}

int Worksheet::best_columns() const {
    int best = 1;
    for (int columns = 2; columns <= plan_.per_page; ++columns) {
        if (cell_size(columns) > cell_size(best)) best = columns;
    }
    return best;
}

}  // namespace smartmaze
