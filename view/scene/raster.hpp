#pragma once

#include <vector>

#include "view/scene/surface.hpp"

class wxImage;

namespace smartmaze {

/// Smooth-edged painting into memory. The screen and PNG files both use it, so a maze has the same
/// pixels on every platform, and the command line needs no display.
class Raster : public Surface {
public:
    Raster(int width, int height, Colour background);

    void line(Position from, Position to, double width, Colour colour) override;
    void disc(Position centre, double radius, Colour colour) override;
    void polygon(std::span<const Position> corners, Colour colour) override;

    int width() const { return width_; }
    int height() const { return height_; }
    Colour& at(int x, int y) { return pixels_[index_of(x, y)]; }
    Colour at(int x, int y) const { return pixels_[index_of(x, y)]; }

    /// Shares the pixels, so it must not outlive the raster.
    wxImage as_image();

private:
    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    template <class Depth>
    void fill(Position least, Position most, Colour colour, Depth depth);

    int width_;
    int height_;
    std::vector<Colour> pixels_;
};

}  // namespace smartmaze
