#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/error.hpp"

namespace smartmaze {

/// An opaque sRGB colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    static constexpr Colour of(int rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    constexpr int rgb() const { return red << 16 | green << 8 | blue; }
    friend bool operator==(Colour, Colour) = default;
};

constexpr Colour operator""_rgb(unsigned long long rgb) {
    return Colour::of(static_cast<int>(rgb));
}

/// Reads a CSS name or an everyday Chinese one, #rgb, #rrggbb, or rgb() with numbers or
/// percentages.
Result<Colour> parse_colour(std::string_view text);

/// As #rrggbb.
std::string to_hex(Colour colour);

/// The colour that lies a share, 0 to 1, of the way from one to another.
Colour mix(Colour from, Colour to, double share);

/// WCAG's contrast ratio, from 1 to 21. It is also how far apart two colours are in greyscale.
double contrast(Colour a, Colour b);

/// What WCAG asks of graphics.
constexpr double least_contrast = 3.0;

/// The colour, darkened or lightened no more than it takes to stand out on the background.
Colour with_min_contrast(Colour colour, Colour background);

}  // namespace smartmaze
