#pragma once

#include "model/formats/picture/ink_threshold.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A stretch of one axis of a picture, in pixels and their fractions.
struct Span {
    double begin;
    double end;

    double length() const { return end - begin; }
};

/// The wall round a maze in a picture, measured to its outside.
struct OuterWall {
    Span x;
    Span y;
    double thickness;
};

/// Goes by the long straight lines, so that a caption, an arrow or a speck does not count.
std::optional<OuterWall> find_outer_wall(const Ink& ink, Progress& progress);

}  // namespace smartmaze
