#include "model/settings/colour.hpp"

#include <algorithm>
#include <cmath>

#include "model/settings/colour_names.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

std::optional<Colour> parse_hex(std::string_view digits) {
    std::string full;
    for (const char digit : digits) full.append(digits.size() == 3 ? 2 : 1, digit);
    const auto rgb = parse_number<unsigned>(full, 16);
    if (!rgb || full.size() != 6) return std::nullopt;
    return Colour::of(static_cast<int>(*rgb));
}

std::optional<std::uint8_t> parse_channel(std::string_view text) {
    const bool is_percent = text.ends_with('%');
    if (is_percent) text.remove_suffix(1);
    const unsigned most = is_percent ? 100 : 255;

    const auto value = parse_number<unsigned>(text);
    if (!value || *value > most) return std::nullopt;
    return static_cast<std::uint8_t>((*value * 255 + most / 2) / most);
}

std::optional<Colour> parse_function(std::string_view text) {
    const auto parts = split(text, "(), ");
    if (parts.size() != 4 || parts[0] != "rgb") return std::nullopt;

    const auto red = parse_channel(parts[1]);
    const auto green = parse_channel(parts[2]);
    const auto blue = parse_channel(parts[3]);
    if (!red || !green || !blue) return std::nullopt;
    return Colour{*red, *green, *blue};
}

std::optional<Colour> parse_colour_name(std::string name) {
    std::erase(name, ' ');
    for (const auto& [css, rgb] : css_colours) {
        if (name == css) return Colour::of(rgb);
    }
    for (const auto& [chinese, rgb] : chinese_colours) {
        if (name == chinese || name == std::string{chinese} + "色") return Colour::of(rgb);
    }
    return std::nullopt;
}

double luminance(Colour colour) {
    const auto linear = [](std::uint8_t channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

}  // namespace

Result<Colour> parse_colour(std::string_view text) {
    const std::string plain = normalize_input(text);
    const auto colour = plain.starts_with('#') ? parse_hex(plain.substr(1))
                        : plain.ends_with(')') ? parse_function(plain)
                                               : parse_colour_name(plain);
    if (!colour) return Error{ErrorCode::bad_colour, {std::string{text}}};
    return *colour;
}

std::string to_hex(Colour colour) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[colour.rgb() >> shift & 0xF];
    return text;
}

Colour mix(Colour from, Colour to, double share) {
    const auto blend = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue)};
}

double contrast(Colour a, Colour b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Colour with_min_contrast(Colour colour, Colour background) {
    constexpr Colour black = Colour::of(0x000000);
    constexpr Colour white = Colour::of(0xFFFFFF);
    const Colour extreme =
        contrast(black, background) > contrast(white, background) ? black : white;

    for (int percent = 0; percent < 100; ++percent) {
        const Colour shade = mix(colour, extreme, percent / 100.0);
        if (contrast(shade, background) >= least_contrast) return shade;
    }
    return extreme;
}

}  // namespace smartmaze
