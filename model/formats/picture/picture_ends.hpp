#pragma once

#include "model/document.hpp"
#include "model/formats/infer_start_and_goal.hpp"
#include "model/formats/picture/decoded_picture.hpp"
#include "model/topology/homography.hpp"

namespace smartmaze {

/// What a person has told of a picture, in fractions of its width and height.
struct PictureHints {
    std::optional<Position> start{};
    std::optional<Position> goal{};
    Area crop = whole_picture;
};

/// A maze as a picture shows it.
struct PicturedMaze {
    const Maze& maze;
    const std::vector<Cell>& gaps;  ///< The cells at the gaps in its border.
    const Homography& to_picture;   ///< To fractions of the picture.
    bool is_round;
};

/// The ends that the picture shows: two gaps, two coloured marks, one of each, the ends of a
/// solution drawn in colour, or the one gap of a round maze and its centre. They are assumed if
/// gaps and marks disagree.
std::optional<Ends> ends_shown(const PicturedMaze& pictured, const DecodedPicture& picture);

/// For a document with `to_picture`. With one end given, the other is whichever of the maze's own
/// it leaves free.
Result<Document> with_given_ends(Document document, const PictureHints& hints, Progress& progress);

/// The cell at a place on the maze's plane, or the nearest. One that is walled in on all sides
/// gives way to any other.
Cell cell_nearest(const Maze& maze, Position position);

}  // namespace smartmaze
