#pragma once

#include <span>
#include "app/pictures/masks.hpp"
#include "model/progress.hpp"

namespace smartmaze::pictures {

/// The maze among the ink of a page.
struct Walls {
    Mask ink;                   ///< Without specks, dots and small letters.
    Mask region;                ///< Out to the middle of the outer wall, and across its gaps.
    Mask floor;                 ///< The corridors, without cracks too narrow to walk.
    double corridor_width = 0;  ///< In pixels.
    double wall_width = 0;
    bool leaves_much_out = false;  ///< The page has other ink that could be a maze too.

    double pitch() const { return corridor_width + wall_width; }
};

/// Takes the longest tangle of lines, and whatever lies within a corridor of it.
std::optional<Walls> find_walls(const Mask& ink, const Progress& progress);

/// What tells a well-read maze from a badly read one. Ink that is missed makes loops, and dirt that
/// is taken for ink parts the floor.
struct WallQuality {
    double cells = 0;  ///< About, in the largest part of the floor.
    double share = 0;  ///< Of all the floor, by the length of its walls.
    int parts = 0;
    int loops = 0;

    bool is_perfect() const { return parts == 1 && loops == 0; }
    double score() const;
};

WallQuality quality_of(const Walls& walls);

/// For places in fractions of the page: 1 if they all lie on one part of the floor, less if they
/// only lie near it, and far less if not.
double agreement_with(const Walls& walls, std::span<const Position> places);

/// The middle of each gap in the outer wall, in reading order.
std::vector<cv::Point2d> gaps_of(const Walls& walls);

}  // namespace smartmaze::pictures
