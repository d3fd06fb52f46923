#include "app/pictures/straighten.hpp"

#include <opencv2/imgproc.hpp>

namespace smartmaze::pictures {

namespace {

using Outline = std::vector<cv::Point>;
using Quadrilateral = std::array<cv::Point2f, 4>;  ///< Clockwise from the top left.

std::optional<Quadrilateral> rough_corners(const Outline& outline) {
    Outline hull;
    cv::convexHull(outline, hull);
    Outline corners = hull;
    for (int percent = 1; corners.size() > 4 && percent < 12; ++percent)
        cv::approxPolyDP(hull, corners, cv::arcLength(hull, true) * percent / 100, true);
    if (corners.size() != 4) return std::nullopt;

    if (cv::contourArea(corners, true) < 0) std::ranges::reverse(corners);
    const auto top_left =
        std::ranges::min_element(corners, {}, [](cv::Point corner) { return corner.x + corner.y; });
    std::rotate(corners.begin(), top_left, corners.end());
    return Quadrilateral{corners[0], corners[1], corners[2], corners[3]};
}

/// Fits a line to each side, since a corner may be a gap, or have an arrow stuck to it.
std::optional<Quadrilateral> fitted_corners(const Outline& outline, const Quadrilateral& rough) {
    std::array<cv::Vec3d, 4> lines;
    for (std::size_t side = 0; side < 4; ++side) {
        const cv::Point2f way = rough.at((side + 1) % 4) - rough.at(side);
        Outline beside;
        std::ranges::copy_if(outline, std::back_inserter(beside), [&](cv::Point point) {
            const cv::Point2f from_corner = cv::Point2f{point} - rough.at(side);
            const double along = from_corner.ddot(way) / way.ddot(way);
            return along > 0.1 && along < 0.9 &&
                   std::abs(from_corner.cross(way)) < way.ddot(way) * 0.07;
        });
        if (beside.size() < 8) return std::nullopt;

        cv::Vec4f line;
        cv::fitLine(beside, line, cv::DIST_L1, 0, 0.01, 0.001);
        lines.at(side) = cv::Vec3d{line[2], line[3], 1}.cross({line[0], line[1], 0});
    }

    Quadrilateral corners;
    for (std::size_t i = 0; i < 4; ++i) {
        const cv::Vec3d meeting = lines.at((i + 3) % 4).cross(lines.at(i));
        if (std::abs(meeting[2]) < 0.5) return std::nullopt;  // sharper than 30 degrees
        corners.at(i) = cv::Point2d{meeting[0], meeting[1]} / meeting[2];
    }
    return corners;
}

std::optional<Quadrilateral> corners_of(const Outline& outline, double pitch) {
    const auto rough = rough_corners(outline);
    const auto corners = rough ? fitted_corners(outline, *rough) : std::nullopt;
    if (!corners || !cv::isContourConvex(*corners)) return std::nullopt;

    const double tolerance = std::max(pitch * 0.4, cv::arcLength(*corners, true) / 400);
    const auto on_sides = std::ranges::count_if(outline, [&](cv::Point point) {
        return std::abs(cv::pointPolygonTest(*corners, point, true)) < tolerance;
    });
    return on_sides * 100 >= std::ssize(outline) * 80 ? corners : std::nullopt;
}

bool is_ellipse(const Outline& outline) {
    if (outline.size() < 5) return false;
    const cv::RotatedRect ellipse = cv::fitEllipse(outline);
    const auto on_it = std::ranges::count_if(outline, [&](cv::Point point) {
        const Position from_centre =
            turned(position_of(cv::Point2f{point} - ellipse.center), -ellipse.angle * CV_PI / 180);
        return std::abs(2 * std::hypot(from_centre.x / ellipse.size.width,
                                       from_centre.y / ellipse.size.height) -
                        1) < 0.025;
    });
    return on_it * 100 >= std::ssize(outline) * 85;
}

}  // namespace

cv::Mat StraightView::picture_of(const cv::Mat& on_page, const cv::Scalar& outside) const {
    cv::Mat straight;
    cv::warpPerspective(on_page, straight, cv::Matx33d{from_page.m.data()}, size, cv::INTER_LINEAR,
                        cv::BORDER_CONSTANT, outside);
    return straight;
}

Walls StraightView::walls_of(const Walls& on_page) const {
    // A thin wall must not break, so a pixel that is partly wall counts as wall.
    Walls walls = on_page;
    walls.ink = picture_of(on_page.ink, 0) > 64;
    walls.region = picture_of(on_page.region, 0) > 190;
    walls.floor = picture_of(on_page.floor, 0) > 190;
    if (rectangle) {
        walls.corridor_width = usual_width(~walls.ink, walls.floor);
        walls.wall_width = usual_width(walls.ink, walls.region);
    }
    return walls;
}

StraightView straight_view_of(const Walls& walls) {
    const Outline outline = outline_of(walls.region);
    const int margin = static_cast<int>(walls.pitch() * 1.5) + 2;
    const cv::Size margins{2 * margin, 2 * margin};

    const auto corners = corners_of(outline, walls.pitch());
    if (!corners) {
        const cv::Rect bounds = cv::boundingRect(outline);
        return {{{1, 0, 1.0 * margin - bounds.x, 0, 1, 1.0 * margin - bounds.y, 0, 0, 1}},
                bounds.size() + margins,
                std::nullopt,
                is_ellipse(outline)};
    }

    const auto& [a, b, c, d] = *corners;
    const cv::Rect2f to{cv::Rect{margin, margin,
                                 cvRound(std::max(cv::norm(b - a), cv::norm(c - d))),
                                 cvRound(std::max(cv::norm(d - a), cv::norm(c - b)))}};
    const Quadrilateral straight{to.tl(), cv::Point2f{to.br().x, to.y}, to.br(),
                                 cv::Point2f{to.x, to.br().y}};
    const cv::Matx33d matrix = cv::getPerspectiveTransform(corners->data(), straight.data());

    StraightView view{{}, cv::Size{to.size()} + margins, to};
    std::ranges::copy(matrix.val, view.from_page.m.begin());
    return view;
}

}  // namespace smartmaze::pictures
