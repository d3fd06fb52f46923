#pragma once

#include "model/maze.hpp"
#include "model/progress.hpp"
#include "model/settings/look.hpp"
#include "view/scene/geometry.hpp"
#include "view/scene/surface.hpp"

namespace smartmaze {

/// Paints the parts of a maze that lie in an area, the same way for screen, file and paper.
/// Everything differs in shape as well as colour, so that it can be told apart in greyscale: the
/// start is a ring, a goal a frame, a trail a line, and the solution a row of dots.
class Painting {
public:
    using EdgeTest = std::function<bool(Edge)>;

    Painting(Surface& surface, const Maze& maze, const Look& look, Placement placement, Area area,
             Progress& progress = Progress::unwatched());

    /// A maze to be solved with a pencil, with gaps in the border at its ends if both lie on it.
    void puzzle(const BitSet& solution);

    void cut_cells();
    void walls();

    /// The sides between two cells whose edges pass the test. Thickness is in wall widths.
    void inner_walls(const EdgeTest& is_shown, Colour colour, double thickness = 1);
    void border();

    /// A line from centre to centre through each edge that passes the test.
    void track(const EdgeTest& is_shown, Colour colour, double thickness = 1);
    /// With a rim of the background's colour, the dots show on a trail of the same shade.
    void solution(const BitSet& edges, double rim = 0);
    void ends();

    void ring(Position centre, double radius, double width, Colour colour);
    void star(Position centre, double radius, Colour colour);

    Position centre_of(Cell cell) const { return placement_(maze_.grid.centre(cell)); }

    /// Half the clear width of a corridor.
    double room() const { return (placement_.scale - wall_width_) / 2; }

    /// A whole number of units, so that walls on pixels are crisp.
    static double wall_width(const Look& look, double scale);

    /// Shifted by less than a pixel, so that the edges of walls fall between pixels.
    static Placement on_pixels(Placement placement, const Look& look);

private:
    template <class Visit>
    void for_each_cell(Visit visit);
    bool is_on_border(const Side& side) const;
    std::optional<Position> gap_at(Cell cell, bool last) const;

    Surface& surface_;
    const Maze& maze_;
    Palette palette_;
    Placement placement_;
    Area area_;
    Progress& progress_;
    double wall_width_;
    std::vector<Position> gaps_;  ///< The middles of the sides that are left out of the border.
};

}  // namespace smartmaze
