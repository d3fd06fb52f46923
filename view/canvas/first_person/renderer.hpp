#pragma once

#include "model/maze.hpp"
#include "model/settings/appearance.hpp"
#include "view/painting/path_curves.hpp"
#include "view/painting/raster.hpp"

/// Renders the 3D view of a maze.
namespace smartmaze {

struct Eye {
    Position position;
    double heading;  ///< In degrees clockwise from the top of the map.
};

/// Something that stands in the maze and always faces the eye.
struct Sprite {
    enum class Kind { goal, ball, walker, star, pursuer, ghost };

    Position position;
    Kind kind;
    Colour colour;
};

/// What the 3D view draws besides the maze and its stairs, start and goals.
struct Overlays {
    EdgeTest trail{};     ///< May be empty.
    EdgeTest solution{};  ///< Or a hint. May be empty.
    std::vector<Sprite> sprites{};
};

/// Paints every pixel. Fog hides what is far, so the work does not grow with the maze.
void paint_first_person(Raster& raster, const Maze& maze, const Appearance& appearance, Eye eye,
                        const Overlays& overlays);

}  // namespace smartmaze
