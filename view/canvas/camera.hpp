#pragma once

#include <optional>

#include "model/settings/appearance.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

/// Which part of the maze is in view, and how large. All its sizes are in pixels.
class Camera {
public:
    struct Viewport {
        Position maze;  ///< Its extent, in cell widths.
        Position view;
        Appearance appearance;
        bool fit;
        double density;  ///< Pixels to one unit of the Appearance.
    };

    /// A maze of another size, a new cell size, or fitting turned on, ends any zoom.
    void set_viewport(const Viewport& viewport);

    /// Fits even a maze whose cells then become too small to see.
    void show_whole();
    void zoom(double factor, Position about);
    void pan(Position pixels);

    /// Moves no more than it takes to keep a place well inside the view.
    void follow(Position in_maze);

    Placement placement() const;
    bool shows_all() const;

private:
    double scale() const;
    double fitting_scale() const;
    void keep_in_bounds();

    Viewport viewport_{{1, 1}, {1, 1}, {}, true, 1};
    std::optional<double> zoomed_;
    bool whole_ = false;
    Position centre_;
};

}  // namespace smartmaze
