#pragma once

namespace smartmaze {

enum class Style {
    walls,
    flowing,  ///< The passages are drawn, as winding ribbons, and not the walls.
};

}  // namespace smartmaze
