#pragma once

#include <functional>

#include "model/maze.hpp"
#include "model/settings/appearance.hpp"
#include "model/topology/grid.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

struct WorksheetOptions {
    std::string title{};
    int mazes = 1;
    int per_page = 1;
    bool answers = false;
    bool bold = false;  ///< Heavy lines and large type, for low vision and swell paper.

    Style style = Style::walls;
};

/// The mazes of a worksheet. Each is asked for when its page is painted.
struct PuzzleSource {
    Grid grid;
    bool shades_cut_cells;
    std::function<Maze(int index)> maze;
    std::function<BitSet(const Maze&)> solution;
};

/// A line of text, centred on a point.
struct TextLine {
    Position centre;
    double height;
    double most_width;
    std::string text;
};

/// Lays out pages of mazes in black on white, and then any answer pages. Sizes are in millimetres.
class Worksheet {
public:
    static constexpr int most_mazes = 100;
    static constexpr double least_cell = 1;
    static constexpr double least_cell_for_pencil = 3;
    static constexpr double least_cell_by_touch = 8;

    Worksheet(const PuzzleSource& puzzles, WorksheetOptions options, Position paper);

    /// Lays the paper on its side if that makes the cells much larger.
    static Worksheet turned_to_fit(const PuzzleSource& puzzles, const WorksheetOptions& options,
                                   Position paper);

    Position paper() const { return paper_; }
    bool is_sideways() const { return paper_.x > paper_.y; }
    int page_count() const;
    double cell_size() const;

    /// Paints a page, from 0, at this many units to the millimetre. The words are left to the
    /// caller, in those units.
    std::vector<TextLine> paint(Surface& surface, int page, double units) const;

private:
    int puzzle_pages() const;
    double title_height() const { return options_.bold ? 12 : 8; }
    double number_height() const;

    /// Where the nth maze of a page goes, when a page has this many columns.
    Area slot(int n, int columns) const;
    double cell_size(int columns) const;
    int best_columns() const;

    const PuzzleSource& puzzles_;
    WorksheetOptions options_;
    Position paper_;
};

}  // namespace smartmaze
