#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/settings/appearance.hpp"
#include "view/painting/path_curves.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

/// Paints the parts of a maze that lie in an area, the same way for screen, file and paper.
/// Everything differs in shape as well as colour, so that it can be told apart in greyscale: the
/// start is a ring, a goal a frame, stairs a triangle, a trail a line, and the solution a row of
/// dots.
class MazePainter {
public:
    using CellTest = std::function<bool(Cell)>;

    MazePainter(Surface& surface, const Maze& maze, const Appearance& appearance,
                Placement placement, Area area, Progress& progress = Progress::none());

    /// A maze to be solved with a pencil, with gaps in the border at its ends.
    void puzzle(const BitSet& solution);

    /// Leaves a side out of the border, for walls() and ribbons().
    void leave_open(Cell cell, const Side& side) { gaps_.push_back({cell, side}); }

    /// Fills the cells that pass the test, cut out or not, with no seams between them. The rim is
    /// the width of a line round them all.
    void cells(const CellTest& is_filled, Colour colour, double rim = 1);
    void cut_cells();

    /// Paints the flowing style's passages, beneath everything else. It does nothing in the other
    /// style.
    void ribbons();
    /// Nothing in the flowing style.
    void walls();

    /// Dots across each bridge where its tunnel is open, for when there are no ribbons to show it.
    void tunnels();

    /// The sides between two cells whose edges pass the test. Thickness is in wall widths.
    void inner_walls(const EdgeTest& is_shown, Colour colour, double thickness = 1);
    /// The sides between stored cells that can never be opened.
    void fixed_walls(const CellTest& is_shown, Colour colour, double thickness = 1);
    void border();

    /// A line from cell to cell through each edge that passes the test, on one floor.
    void trail(const EdgeTest& is_shown, Colour colour, double thickness = 1);
    /// With a rim of the background's colour, the dots show on a trail of the same shade.
    void solution(const BitSet& edges, double rim = 0);
    void ends();
    /// As they stand before the first move.
    void pieces();

    /// The stairs and the floors' numbers. Stairs on the solution take its colour.
    void floors(
        const BitSet& solution = {}, const CellTest& is_seen = [](Cell) { return true; });

    void ring(Position centre, double radius, double width, Colour colour);
    void star(Position centre, double radius, Colour colour);

    /// Where a walker stands.
    Position centre_of(Cell cell) const { return placement_(walker_position(maze_, cell, style_)); }

    /// Half the clear width of a corridor.
    double room() const { return (placement_.scale - wall_width_) / 2; }

    /// A whole number of units, so that walls on pixels are crisp.
    static double wall_width(const Appearance& appearance, double scale);

    /// Shifted by less than a pixel, so that the edges of walls fall between pixels.
    static Placement on_pixels(Placement placement, const Appearance& appearance);

private:
    /// A side that is left out of the border.
    struct Gap {
        Cell cell;
        Side side;
    };

    template <class Visit>
    void for_each_cell(Visit visit) {
        maze_.grid.for_each_cell_in(area_, [&](Cell cell) {
            progress_.advance();
            if (!maze_.cut.contains(cell)) visit(cell);
        });
    }

    bool is_on_border(const Side& side) const;
    bool is_gap(const Side& side) const;
    void open_gaps();
    void bridges(double ribbon_width);
    /// With the way that it runs, and the tunnel under it.
    void for_each_bridge(const std::function<void(Cell, Position, Link)>& visit) const;

    Surface& surface_;
    const Maze& maze_;
    Appearance appearance_;
    Palette palette_;
    Placement placement_;
    Area area_;
    Style style_;
    Progress& progress_;
    double wall_width_;
    std::vector<Gap> gaps_;
};

}  // namespace smartmaze
