#include "app/pictures/masks.hpp"

#include <opencv2/imgproc.hpp>

namespace smartmaze::pictures {

Components::Components(const Mask& mask, int connectivity) {
    cv::Mat centroids;
    cv::connectedComponentsWithStats(mask, labels_, stats_, centroids, connectivity, CV_32S);
}

int Components::area(int label) const {
    return stats_(label, cv::CC_STAT_AREA);
}

cv::Rect Components::bounds(int label) const {
    return {stats_(label, cv::CC_STAT_LEFT), stats_(label, cv::CC_STAT_TOP),
            stats_(label, cv::CC_STAT_WIDTH), stats_(label, cv::CC_STAT_HEIGHT)};
}

std::vector<int> Components::overlaps(const Mask& mask) const {
    std::vector<cv::Point> pixels;
    cv::findNonZero(mask, pixels);
    std::vector<int> counts(static_cast<std::size_t>(stats_.rows));
    for (const cv::Point pixel : pixels) ++counts[static_cast<std::size_t>(at(pixel))];
    counts.front() = 0;
    return counts;
}

Mask Components::select(const std::function<bool(int)>& is_wanted) const {
    std::vector<std::uint8_t> values{0};
    for (int label = 1; label <= count(); ++label) values.push_back(is_wanted(label) ? 255 : 0);

    cv::Mat1b selected{labels_.size()};
    std::transform(labels_[0], labels_[0] + labels_.total(), selected[0],
                   [&](int label) { return values[static_cast<std::size_t>(label)]; });
    return selected;
}

cv::Mat1f depth_in(const Mask& mask) {
    cv::Mat1f depth;
    cv::distanceTransform(mask, depth, cv::DIST_L2, cv::DIST_MASK_5);
    return depth;
}

Mask grown(const Mask& mask, double radius) {
    return depth_in(~mask) <= radius;
}

Mask shrunk(const Mask& mask, double radius) {
    return depth_in(mask) > radius;
}

Mask rim_of(const Mask& mask) {
    Mask core;
    cv::erode(mask, core, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
    return mask & ~core;
}

std::vector<cv::Point> outline_of(const Mask& mask) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    if (outlines.empty()) return {};
    return *std::ranges::max_element(outlines, {},
                                     [](const auto& outline) { return outline.size(); });
}

Mask inside_of(const std::vector<cv::Point>& outline, cv::Size size) {
    Mask inside = empty_mask(size);
    if (!outline.empty()) cv::fillPoly(inside, std::vector<std::vector<cv::Point>>{outline}, 255);
    return inside;
}

double usual_width(const Mask& mask, const Mask& where) {
    const cv::Mat1f depth = depth_in(mask);
    cv::Mat1f deepest_near;
    cv::dilate(depth, deepest_near, {});
    std::vector<cv::Point> middles;
    cv::findNonZero((depth > deepest_near - 0.3) & mask & where, middles);

    // The median. A speck counts for little, and a room for no more than a wide corridor.
    std::vector<float> depths(middles.size());
    std::ranges::transform(middles, depths.begin(), [&](cv::Point pixel) { return depth(pixel); });
    std::ranges::sort(depths);
    const auto weight_of = [&](float each) { return std::min<double>(each, mask.cols / 100.0); };
    double left = 0;
    for (const float each : depths) left += weight_of(each) / 2;
    for (const float each : depths) {
        if ((left -= weight_of(each)) <= 0) return std::max(1.0, 2.0 * each - 0.5);
    }
    return 1;
}

}  // namespace smartmaze::pictures
