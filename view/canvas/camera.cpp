#include "view/canvas/camera.hpp"

#include <algorithm>
#include <cmath>

#include "view/painting/maze_painter.hpp"

namespace smartmaze {
namespace {

// Around the maze: in cell widths, and in pixels for the sake of walkers on tiny cells.
constexpr double margin = 0.4;
constexpr double least_margin = 8;
constexpr double least_readable = 5;
constexpr double most_fitted = 240;
constexpr double most_zoomed = 320;

/// Whole pixels keep the walls crisp, where cells are large enough to have walls.
double snapped(double scale) {
    return scale < 3 ? scale : std::floor(scale);
}

}  // namespace

void Camera::set_viewport(const Viewport& viewport) {
    if (viewport.appearance.cell_size != viewport_.appearance.cell_size || viewport.fit)
        zoomed_.reset();
    if (viewport.maze != viewport_.maze) {
        whole_ = false;
        zoomed_.reset();
    }
    viewport_ = viewport;
    keep_in_bounds();
}

void Camera::show_whole() {
    zoomed_.reset();
    whole_ = true;
    keep_in_bounds();
}

void Camera::zoom(double factor, Position about) {
    const Position fixed = placement().in_maze(about);
    const double before = scale();
    const double least = std::min(before, std::min(fitting_scale(), least_readable));
    // Small scales are rounded down, and must still grow.
    const double after = factor > 1 && before >= 3 ? std::ceil(before * factor) : before * factor;
    zoomed_ = std::clamp(after, least, most_zoomed * viewport_.density);
    viewport_.fit = false;

    centre_ = fixed - (about - viewport_.view * 0.5) * (1 / scale());
    keep_in_bounds();
}

void Camera::pan(Position pixels) {
    centre_ = centre_ - pixels * (1 / scale());
    keep_in_bounds();
}

void Camera::follow(Position in_maze) {
    const Position slack = viewport_.view * (0.2 / scale());
    centre_.x = std::clamp(centre_.x, in_maze.x - slack.x, in_maze.x + slack.x);
    centre_.y = std::clamp(centre_.y, in_maze.y - slack.y, in_maze.y + slack.y);
    keep_in_bounds();
}

Placement Camera::placement() const {
    return MazePainter::on_pixels({scale(), viewport_.view * 0.5 - centre_ * scale()},
                                  viewport_.appearance);
}

bool Camera::shows_all() const {
    return viewport_.maze.x * scale() <= viewport_.view.x &&
           viewport_.maze.y * scale() <= viewport_.view.y;
}

double Camera::scale() const {
    if (zoomed_) return snapped(*zoomed_);
    const bool fits =
        viewport_.fit && (whole_ || fitting_scale() >= least_readable * viewport_.density);
    return snapped(fits ? fitting_scale() : viewport_.appearance.cell_size * viewport_.density);
}

double Camera::fitting_scale() const {
    const auto fitting = [](double maze, double view) {
        return std::min(view / (maze + 2 * margin), std::max(view - 2 * least_margin, 1.0) / maze);
    };
    return std::min({fitting(viewport_.maze.x, viewport_.view.x),
                     fitting(viewport_.maze.y, viewport_.view.y), most_fitted * viewport_.density});
}

void Camera::keep_in_bounds() {
    const auto bounded = [&](double centre, double maze, double view) {
        const double half = view / 2 / scale() - std::max(margin, least_margin / scale());
        return maze <= 2 * half ? maze / 2 : std::clamp(centre, half, maze - half);
    };
    centre_ = {bounded(centre_.x, viewport_.maze.x, viewport_.view.x),
               bounded(centre_.y, viewport_.maze.y, viewport_.view.y)};
}

}  // namespace smartmaze
