#pragma once

#include <array>
#include <optional>

#include "model/formats/picture/grey_picture.hpp"

namespace smartmaze {

/// The two greys that a drawing is made of.
struct Tones {
    int paper;
    int ink;

    Tones inverted() const { return {ink, paper}; }
};

/// As dark ink on light paper. Nothing for a picture that is all but blank.
std::optional<Tones> tones_of(const GreyPicture& picture);

/// The strength of a pixel that lies on the edge of a line.
constexpr double half_inked = 0.5;

/// A picture as ink on paper. It must not outlive the picture.
class Ink {
public:
    /// A pixel is inked when its strength reaches the threshold.
    Ink(const GreyPicture& picture, Tones tones, double threshold);

    int width() const { return picture_->width; }
    int height() const { return picture_->height; }
    double threshold() const { return threshold_; }

    /// From 0 for paper, which also lies all round the picture, to 1 for full ink.
    double strength(double x, double y) const {
        if (x < 0 || y < 0 || x >= width() || y >= height()) return 0;
        return strengths_[grey_at(static_cast<int>(x), static_cast<int>(y))];
    }

    /// For a pixel inside the picture.
    bool covers(int x, int y) const { return strengths_[grey_at(x, y)] >= threshold_; }

private:
    std::uint8_t grey_at(int x, int y) const {
        return picture_->pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(width()) +
                                static_cast<std::size_t>(x)];
    }

    const GreyPicture* picture_;
    std::array<double, 256> strengths_{};
    double threshold_;
};

}  // namespace smartmaze
