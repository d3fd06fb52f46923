#pragma once

#include "app/pictures/walls.hpp"

namespace smartmaze::pictures {

/// The part of a page that holds the maze, seen from straight above if the maze has four corners.
struct StraightView {
    Homography from_page;  ///< In pixels.
    cv::Size size;
    std::optional<cv::Rect2d> rectangle;  ///< What those corners have become.
    bool is_round = false;

    cv::Mat picture_of(const cv::Mat& on_page, const cv::Scalar& outside) const;
    Walls walls_of(const Walls& on_page) const;
};

StraightView straight_view_of(const Walls& walls);

}  // namespace smartmaze::pictures
