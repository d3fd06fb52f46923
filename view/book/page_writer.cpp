#include "view/book/page_writer.hpp"

#include "model/text_utils.hpp"

namespace smartmaze {

double PageWriter::line(const std::string& text, TextStyle style, Position top, Align align) {
    const std::string shown = without_controls(text);
    const double width = typeface_.width_of(shown, style);
    const double before = align == Align::left ? 0 : align == Align::centre ? width / 2 : width;
    if (!shown.empty())
        page_.texts.push_back({shown, top + Position{-before, style.size()}, width, style});
    return width;
}

double PageWriter::paragraph(const std::string& text, TextStyle style, Area area, Align align) {
    Position top{align == Align::left     ? area.least.x
                 : align == Align::centre ? (area.least.x + area.most.x) / 2
                                          : area.most.x,
                 area.least.y};
    for (const std::string& each : wrapped(text, style, area.most.x - area.least.x)) {
        line(each, style, top, align);
        top.y += style.line_height();
    }
    return top.y;
}

void PageWriter::blank(const std::string& label, TextStyle style, Area area) {
    const double width =
        line(label, style, {area.least.x, area.most.y - style.size()}, Align::left);
    page_.rules.push_back(
        {{area.least.x + width + 2, area.most.y + 0.5}, {area.most.x, area.most.y + 0.5}, 0.2});
}

std::string PageWriter::shortened(std::string text, TextStyle style, double width) const {
    if (typeface_.width_of(text, style) <= width) return text;

    std::string kept;
    for (std::string_view rest = text; !rest.empty();) {
        take_character(rest);
        std::string longer = text.substr(0, text.size() - rest.size()) + "…";
        if (typeface_.width_of(longer, style) > width) break;
        kept = std::move(longer);
    }
    return kept;
}

std::vector<std::string> PageWriter::wrapped(const std::string& text, TextStyle style,
                                             double width) const {
    const auto fits = [&](std::string_view each) {
        return typeface_.width_of(std::string{each}, style) <= width;
    };
    std::vector<std::string> lines;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        std::size_t characters = length_of(rest);
        while (characters > 1 && !fits(wrap(rest, characters).front())) --characters;
        rest = trimmed(rest.substr(lines.emplace_back(wrap(rest, characters).front()).size()));
    }
    return lines;
}

}  // namespace smartmaze
