#pragma once

#include "app/pictures/masks.hpp"

namespace smartmaze::pictures {

enum class Polarity { dark_on_light, light_on_dark };

/// The picture as if it were dark ink on white paper, evenly lit.
cv::Mat3b on_white_paper(const cv::Mat3b& picture, Polarity polarity);

/// Without the lines of graph paper, or a pencil's, if they are thinner than the walls.
cv::Mat3b without_hairlines(const cv::Mat3b& page);

/// The likelier first.
std::array<Polarity, 2> polarities_of(const cv::Mat3b& picture);

/// Which marks on white paper may be walls.
enum class InkColours {
    grey,  ///< Not a solution, an arrow or a tint in another colour.
    any,
};

/// How strong the ink is at each pixel, where 128 is half as strong as the strongest near it.
/// Nothing for a page that is all but blank.
std::optional<cv::Mat> ink_strength(const cv::Mat3b& page, InkColours colours);

}  // namespace smartmaze::pictures
