#pragma once

#include <functional>
#include <variant>
#include "model/document.hpp"
#include "model/formats/picture/decoded_picture.hpp"

namespace smartmaze {

struct SetStartCell {
    Cell cell;
};

struct SetGoalCell {
    Cell cell;
};

struct FlipWallAt {
    Cell cell;
    Link link;
};

using Correction = std::variant<SetStartCell, SetGoalCell, FlipWallAt>;

/// What "Check the maze" shows. The document and the words change with each correction.
struct PictureCheck {
    const DecodedPicture& picture;
    const Document& document;
    Area crop;
    std::function<std::string()> describe;
    /// Returns what it did, or why it could not.
    std::function<std::string(const Correction&)> correct;
};

struct AcceptReading {};

/// With only this part of the picture, in fractions of it.
struct ReadAgain {
    Area crop;
};

using CheckAnswer = std::variant<AcceptReading, ReadAgain>;

}  // namespace smartmaze
