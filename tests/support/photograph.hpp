#pragma once

#include "model/formats/picture/decoded_picture.hpp"
#include "model/maze.hpp"
#include "model/random.hpp"
#include "model/topology/homography.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze::test {

/// A maze on a page, with gaps at its ends.
class Page {
public:
    explicit Page(Maze maze);

    const Maze& maze() const { return maze_; }
    Raster& raster() { return raster_; }
    Position pixel_of(Cell cell) const { return placement_(maze_.grid.centre(cell)); }
    double cell_size() const { return placement_.scale; }

    /// As a child would: the solution in a coloured pen, and doodles in the margin.
    void scribble(Random& random);
    /// Closes the gaps, so that only marks can show the ends.
    void close_gaps();
    PagePicture scanned();

private:
    Maze maze_;
    Placement placement_;
    Raster raster_;
};

/// A page as a camera sees it: tilted, bent, shaded, blurred and grainy, on a table.
class Photograph {
public:
    Photograph(Page& page, Random& random, int width = 900);

    const PagePicture& picture() const { return picture_; }
    /// The pixel of the page that a place shows, given in fractions of the photograph.
    Position on_page(Position place) const;

private:
    Homography to_page_;
    Position bend_;
    PagePicture picture_{};
};

std::string png_of(DecodedPicture picture);

}  // namespace smartmaze::test
