#pragma once

#include <algorithm>

#include "model/settings/colour.hpp"
#include "model/topology/curve.hpp"

namespace smartmaze {

/// What distance does to colours.
struct Haze {
    Colour colour;
    double ends;  ///< The depth at which nothing shows.

    /// From 0 in clear air to 1.
    double at(double depth) const {
        const double clear = std::clamp(1.1 * (1 - depth / ends), 0.0, 1.0);
        return 1 - clear * clear;
    }
};

/// The perspective projection of the 3D view. Depth is measured straight ahead, in cell widths.
class Projection {
public:
    static constexpr double eye_height = 0.42;
    static constexpr double wall_height = 0.72;
    static constexpr double farthest = 14;

    /// A right angle across, unless the screen is so wide that this would show little of the floor.
    Projection(Position place, Position ahead, int width, int height)
        : place_{place}, ahead_{ahead}, middle_{width / 2.0, height * 0.44},
          focal_length_{std::min(width * 0.5, height * 0.8)} {}

    Position place() const { return place_; }
    double horizon() const { return middle_.y; }

    /// Through the middle of a column, and as long as takes it one unit of depth.
    Position ray(int column) const {
        return ahead_ + right_of(ahead_) * ((column + 0.5 - middle_.x) / focal_length_);
    }

    double depth_of(Position point) const { return dot(point - place_, ahead_); }
    double floor_depth_at(double y) const { return eye_height * focal_length_ / (y - horizon()); }

    /// Pixels to a cell width.
    double scale_at(double depth) const { return focal_length_ / depth; }

    double y_of(double height, double depth) const {
        return horizon() + (eye_height - height) * scale_at(depth);
    }

    /// For a point on the floor in front of the eye.
    Position on_screen(Position point) const {
        const double depth = depth_of(point);
        return {middle_.x + cross(ahead_, point - place_) * scale_at(depth), y_of(0, depth)};
    }

private:
    Position place_;
    Position ahead_;
    Position middle_;
    double focal_length_;
};

}  // namespace smartmaze
