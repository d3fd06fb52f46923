#include "app/pictures/centre_lines.hpp"

#include <bit>
#include <opencv2/imgproc.hpp>

namespace smartmaze::pictures {

namespace {

/// Clockwise from the top, so that the even ones share a side.
const std::array<cv::Point, 8> eight_ways{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr unsigned by_sides = 0b0101'0101;

unsigned neighbours_in(const Mask& mask, cv::Point pixel) {
    unsigned neighbours = 0;
    for (std::size_t i = 0; i < eight_ways.size(); ++i)
        neighbours |= (has(mask, pixel + eight_ways.at(i)) ? 1U : 0U) << i;
    return neighbours;
}

/// Yokoi's connectivity number is 1 for a pixel that can go without parting or joining anything.
bool can_go(unsigned neighbours) {
    const unsigned twice = neighbours | neighbours << 8;
    return std::popcount(twice & ~(twice >> 1 & twice >> 2) & by_sides) == 1;
}

}  // namespace

Mask centre_lines_of(const Walls& walls, Progress& progress) {
    constexpr float levels_in_pixel = 3;
    cv::Mat1b lines = walls.floor.clone();
    cv::rectangle(lines, {{}, lines.size()}, 0);
    const cv::Mat1f depth = depth_in(lines);

    // A line may end where the floor gets no deeper nearby. On the way into a corner it does.
    const int reach = std::clamp(static_cast<int>(walls.corridor_width / 5), 2, 10);
    cv::Mat1f deepest;
    cv::dilate(depth, deepest,
               cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * reach + 1, 2 * reach + 1}));
    const Mask may_end = (depth > deepest - reach * 0.35) & (depth > walls.corridor_width * 0.2);

    std::vector<cv::Point> pixels;
    cv::findNonZero(lines, pixels);
    std::vector<std::vector<cv::Point>> by_depth;
    for (const cv::Point pixel : pixels) {
        const auto level = static_cast<std::size_t>(depth(pixel) * levels_in_pixel);
        by_depth.resize(std::max(by_depth.size(), level + 1));
        by_depth[level].push_back(pixel);
    }

    // The shallowest go first. One that had to stay is tried again when a neighbour has gone.
    cv::Mat1b has_stayed{lines.size(), 0};
    progress.begin(pixels.size());
    for (std::vector<cv::Point>& queue : by_depth) {
        progress.advance(queue.size());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const cv::Point pixel = queue[next];
            const unsigned neighbours = neighbours_in(lines, pixel);
            if (!can_go(neighbours) ||
                (has(may_end, pixel) && std::popcount(neighbours & by_sides) == 1)) {
                has_stayed(pixel) = 1;
                continue;
            }
            lines(pixel) = 0;
            for (const cv::Point way : eight_ways) {
                if (std::exchange(has_stayed(pixel + way), 0) != 0) queue.push_back(pixel + way);
            }
        }
    }
    return lines;
}

}  // namespace smartmaze::pictures
