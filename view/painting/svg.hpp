#pragma once

#include <string>

#include "view/painting/surface.hpp"

namespace smartmaze {

/// Paints into the text of an SVG file.
class Svg : public Surface {
public:
    Svg(Position size, std::string_view title);

    /// Without it, the drawing is transparent.
    void background(Colour colour);

    void stroke(const Curve& curve, double width, Colour colour) override;
    void disc(Position centre, double radius, Colour colour) override;
    void polygon(std::span<const Position> corners, Colour colour) override;

    /// One line, centred on the point and standing on it.
    void text(Position foot, double size, std::string_view words, Colour colour);

    std::string finish() &&;

private:
    /// Shapes of one style in a row share a path, which keeps the file small and seamless.
    void use_path(const std::string& style);

    std::string size_attributes_;
    std::string out_;
    std::string open_style_;
    std::size_t path_began_ = 0;
};

}  // namespace smartmaze
