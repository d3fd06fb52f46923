#pragma once

#include <opencv2/core.hpp>
#include "model/topology/homography.hpp"

namespace smartmaze::pictures {

/// A byte for each pixel, which is 0 or 255.
using Mask = cv::Mat;

inline Mask empty_mask(cv::Size size) {
    return Mask::zeros(size, CV_8U);
}

inline bool has(const Mask& mask, cv::Point pixel) {
    return mask.at<std::uint8_t>(pixel) != 0;
}

/// The separate parts of a mask, numbered from 1.
class Components {
public:
    Components(const Mask& mask, int connectivity);

    int count() const { return stats_.rows - 1; }
    int at(cv::Point pixel) const { return labels_(pixel); }
    int area(int label) const;
    cv::Rect bounds(int label) const;
    /// For each label, how many of its pixels are in the mask.
    std::vector<int> overlaps(const Mask& mask) const;
    Mask select(const std::function<bool(int)>& is_wanted) const;

private:
    cv::Mat1i labels_;
    cv::Mat1i stats_;
};

/// From each pixel of the mask to the nearest outside it.
cv::Mat1f depth_in(const Mask& mask);

Mask grown(const Mask& mask, double radius);
Mask shrunk(const Mask& mask, double radius);
/// Its pixels that touch one outside it.
Mask rim_of(const Mask& mask);
/// The longest outline, or none.
std::vector<cv::Point> outline_of(const Mask& mask);
Mask inside_of(const std::vector<cv::Point>& outline, cv::Size size);

/// How wide the mask's strips mostly are, going by the depth along their middles.
double usual_width(const Mask& mask, const Mask& where);

inline Position position_of(cv::Point2d point) {
    return {point.x, point.y};
}

}  // namespace smartmaze::pictures
