#pragma once

#include <vector>

#include "model/formats/picture/decoded_picture.hpp"
#include "model/topology/geometry.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

/// mix() in whole numbers, for every pixel of a frame. The share is out of 256.
inline Colour blend(Colour from, Colour to, int share) {
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (((b - a) * share + 128) >> 8));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// Smooth-edged painting into memory. The screen and PNG files both use it, so a maze has the same
/// pixels on every platform, and the command line needs no display.
class Raster : public Surface {
public:
    Raster(int width, int height, Colour background);

    void stroke(const Curve& curve, double width, Colour colour) override;
    void disc(Position centre, double radius, Colour colour) override;
    void polygon(std::span<const Position> corners, Colour colour) override;

    /// Takes whole pixels, by their centres.
    void tile(std::span<const Position> corners, Colour colour) override;

    /// Takes whole pixels too.
    void box(Area area, Colour colour);

    void fill_row(int y, Colour colour) { fill({0, width_}, y, colour); }

    /// With the other's top left corner at this place, as far as it fits.
    void paste(const Raster& other, int x, int y);

    /// Paints part of a pixel. A cover outside 0 to 1 counts as none or all.
    void cover(int x, int y, Colour colour, double share) {
        if (share <= 0) return;
        Colour& pixel = at(x, y);
        pixel = share >= 1 ? colour : blend(pixel, colour, static_cast<int>(share * 257));
    }

    /// From now on, shapes show only from the first column up to, but without, the end.
    void keep_to_columns(int first, int end) { shown_ = {first, end}; }

    int width() const { return width_; }
    int height() const { return height_; }
    Colour& at(int x, int y) { return pixels_[index_of(x, y)]; }
    Colour at(int x, int y) const { return pixels_[index_of(x, y)]; }
    std::span<Colour> row(int y) { return {&at(0, y), static_cast<std::size_t>(width_)}; }

    std::span<const Colour> row(int y) const {
        return {&pixels_[index_of(0, y)], static_cast<std::size_t>(width_)};
    }

    DecodedPicture to_picture() const { return {width_, height_, pixels_}; }

private:
    struct Span {
        int first;
        int end;
    };

    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    /// Those that show, and whose centres lie between two coordinates.
    Span columns(double least, double most) const;
    Span rows(double least, double most) const;

    void fill(Span span, int y, Colour colour);
    void cover_within(double reach, double squared_distance, int x, int y, Colour colour);
    void upright_or_level(Position least, Position most, double reach, Colour colour);
    void slant(Position from, Position to, double reach, Colour colour);
    void arc(const Curve& curve, double reach, Colour colour);

    int width_;
    int height_;
    Span shown_;
    std::vector<Colour> pixels_;
};

/// The part of a maze that a raster shows, and a cell more all round for what spills over.
Area area_in_view(const Raster& raster, Placement placement);

}  // namespace smartmaze
