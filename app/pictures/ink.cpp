#include "app/pictures/ink.hpp"

#include <opencv2/imgproc.hpp>

namespace smartmaze::pictures {

namespace {

/// Light changes slowly, so it is worked out on a picture this many times smaller.
constexpr int coarseness = 4;

cv::Mat square_kernel(int side) {
    return cv::getStructuringElement(cv::MORPH_RECT, {side | 1, side | 1});
}

/// The greatest value near each pixel of the smaller picture.
cv::Mat coarse_peaks(const cv::Mat& picture) {
    cv::Mat peaks;
    cv::dilate(picture, peaks, square_kernel(coarseness));
    cv::resize(peaks, peaks, {picture.cols / coarseness + 1, picture.rows / coarseness + 1}, 0, 0,
               cv::INTER_NEAREST);
    return peaks;
}

cv::Mat smoothed_to(cv::Mat coarse, int blur, cv::Size size) {
    cv::blur(coarse, coarse, {blur | 1, blur | 1});
    cv::resize(coarse, coarse, size);
    return coarse;
}

}  // namespace

cv::Mat3b on_white_paper(const cv::Mat3b& picture, Polarity polarity) {
    cv::Mat dark_ink = picture;
    if (polarity == Polarity::light_on_dark) dark_ink = cv::Mat(~picture);

    // A closing takes out whatever is narrower than its kernel, and keeps the edge of a shadow.
    cv::Mat paper = coarse_peaks(dark_ink);
    cv::morphologyEx(paper, paper, cv::MORPH_CLOSE,
                     square_kernel(std::max(paper.cols, paper.rows) / 9));
    cv::max(paper, cv::Scalar::all(24), paper);

    cv::Mat3b page;
    cv::divide(dark_ink, smoothed_to(paper, 3, picture.size()), page, 255);
    return page;
}

cv::Mat3b without_hairlines(const cv::Mat3b& page) {
    cv::Mat3b cleaned;
    cv::morphologyEx(page, cleaned, cv::MORPH_CLOSE,
                     square_kernel(std::max(3, std::max(page.cols, page.rows) / 350)));
    return cleaned;
}

std::array<Polarity, 2> polarities_of(const cv::Mat3b& picture) {
    // There is more paper than ink.
    cv::Mat1b grey;
    cv::cvtColor(picture, grey, cv::COLOR_RGB2GRAY);
    if (static_cast<std::size_t>(cv::countNonZero(grey >= cv::mean(grey)[0])) * 5 >=
        grey.total() * 2)
        return {Polarity::dark_on_light, Polarity::light_on_dark};
    return {Polarity::light_on_dark, Polarity::dark_on_light};
}

std::optional<cv::Mat> ink_strength(const cv::Mat3b& page, InkColours colours) {
    constexpr double faintest_ink = 20;
    std::array<cv::Mat, 3> channels;
    cv::split(page, channels.data());
    const cv::Mat lightest = cv::max(cv::max(channels[0], channels[1]), channels[2]);
    const cv::Mat darkest = cv::min(cv::min(channels[0], channels[1]), channels[2]);

    cv::Mat strength = ~darkest;
    if (colours == InkColours::grey) {
        cv::Mat chroma;
        cv::subtract(lightest, darkest, chroma);
        cv::subtract(~lightest, chroma, strength);
    }

    Mask is_ink;
    cv::threshold(strength, is_ink, 0, 255, cv::THRESH_OTSU);
    const double paper = cv::mean(strength, ~is_ink)[0] * 0.8;
    const double ink = cv::mean(strength, is_ink)[0] - paper;
    if (ink < faintest_ink) return std::nullopt;
    strength -= paper;

    cv::Mat level = coarse_peaks(strength);
    const int reach = std::max(level.cols, level.rows) / 30;
    cv::dilate(level, level, square_kernel(reach));
    cv::min(cv::max(level, ink * 0.8), ink * 1.3, level);
    cv::divide(strength, smoothed_to(level, reach, page.size()), strength, 255);
    return strength;
}

}  // namespace smartmaze::pictures
