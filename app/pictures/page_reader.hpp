#pragma once

#include <span>
#include "model/document.hpp"
#include "model/formats/picture/decoded_picture.hpp"

namespace smartmaze {

/// A maze that was found on a page. Its ends are yet to be chosen.
struct PageReading {
    Document document;       ///< With `to_picture`, and the backdrop if it was traced.
    std::vector<Cell> gaps;  ///< The cell at each gap in the border.
    bool is_round = false;
};

/// For photos, and for mazes of any shape: finds the walls, straightens them, and then reads them
/// as a square grid or else traces their corridors. Any ends that are known, in fractions of the
/// picture, help to tell walls from floor.
Result<PageReading> read_page(const DecodedPicture& picture, std::span<const Position> ends,
                              Progress& progress);

}  // namespace smartmaze
