#include "view/painting/svg.hpp"

#include <charconv>
#include <cmath>

#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

std::string number(double value) {
    std::array<char, 32> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                   std::round(value * 100) / 100, std::chars_format::fixed);
    return {digits.data(), end.ptr};
}

std::string pair(Position position) {
    return number(position.x) + ' ' + number(position.y);
}

std::string attribute(const std::string& name, const std::string& value) {
    return ' ' + name + "=\"" + value + '"';
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : without_controls(text)) {
        switch (c) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        default: safe += c;
        }
    }
    return safe;
}

}  // namespace

Svg::Svg(Position size, std::string_view title)
    : size_attributes_{attribute("width", number(size.x)) + attribute("height", number(size.y))} {
    out_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg" +
           attribute("xmlns", "http://www.w3.org/2000/svg") + size_attributes_ +
           attribute("viewBox", "0 0 " + pair(size)) + attribute("stroke-linecap", "round") + ">\n";
    out_ += "<title>" + escaped(title) + "</title>\n";
}

void Svg::background(Colour colour) {
    out_ += "<rect" + size_attributes_ + attribute("fill", to_hex(colour)) + "/>\n";
}

void Svg::stroke(const Curve& curve, double width, Colour colour) {
    use_path(attribute("fill", "none") + attribute("stroke", to_hex(colour)) +
             attribute("stroke-width", number(width)));
    out_ += 'M' + pair(curve.from);
    if (curve.is_straight()) {
        out_ += 'l';
    } else {
        out_ +=
            'a' + pair({curve.radius(), curve.radius()}) + (curve.turn > 0 ? " 0 0 1 " : " 0 0 0 ");
    }
    out_ += pair(curve.to - curve.from);
}

void Svg::disc(Position centre, double radius, Colour colour) {
    use_path({});
    out_ += "<circle" + attribute("cx", number(centre.x)) + attribute("cy", number(centre.y)) +
            attribute("r", number(radius)) + attribute("fill", to_hex(colour)) + "/>\n";
}

void Svg::polygon(std::span<const Position> corners, Colour colour) {
    use_path(attribute("fill", to_hex(colour)));
    char command = 'M';
    for (const Position corner : corners) out_ += std::exchange(command, 'L') + pair(corner);
    out_ += 'Z';
}

void Svg::text(Position foot, double size, std::string_view words, Colour colour) {
    use_path({});
    out_ += "<text" + attribute("x", number(foot.x)) + attribute("y", number(foot.y)) +
            attribute("font-size", number(size)) + attribute("font-family", "sans-serif") +
            attribute("text-anchor", "middle") + attribute("fill", to_hex(colour)) + '>' +
            escaped(words) + "</text>\n";
}

std::string Svg::finish() && {
    use_path({});
    out_ += "</svg>\n";
    return std::move(out_);
}

void Svg::use_path(const std::string& style) {
    constexpr std::size_t longest_path = 100'000;  // XML parsers refuse very long attributes
    if (style == open_style_ && out_.size() - path_began_ < longest_path) return;

    if (!open_style_.empty()) out_ += "\"/>\n";
    if (!style.empty()) out_ += "<path" + style + " d=\"";
    open_style_ = style;
    path_began_ = out_.size();
}

}  // namespace smartmaze
