#pragma once

#include "model/maze.hpp"
#include "model/settings/appearance.hpp"
#include "view/canvas/first_person/textures.hpp"
#include "view/painting/path_curves.hpp"
#include "view/painting/raster.hpp"
#include "view/painting/sketch.hpp"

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

/// A drawing in the maze.
struct Figure {
    Position position;
    double radius;
    bool is_flat;  ///< It lies on the floor. Otherwise it stands, and faces the eye.
    std::function<void(const Sketch&)> paint;
};

/// What the 3D view draws besides the maze and its stairs, start and goals.
struct Overlays {
    EdgeTest trail{};     ///< May be empty.
    EdgeTest solution{};  ///< Or a hint. May be empty.
    std::vector<Sprite> sprites{};
    std::vector<Figure> figures{};
    const Textures* textures = nullptr;  ///< With none, it is plain, in the palette's colours.
};

/// Paints every pixel. Fog hides what is far, so the work does not grow with the maze.
void paint_first_person(Raster& raster, const Maze& maze, const Appearance& appearance, Eye eye,
                        const Overlays& overlays);

}  // namespace smartmaze
