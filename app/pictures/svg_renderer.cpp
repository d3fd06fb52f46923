#include <map>

#include <cmath>
#include <memory>
#include <numeric>
#include <span>
#include "app/pictures/decoders.hpp"
#include "app/pictures/nanosvg_namespace.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

using namespace nanosvg;

using StyleRules = std::map<std::string, std::string, std::less<>>;

Error svg_too_large() {
    return error_with(ErrorCode::svg_too_large, limits::svg_shapes, limits::svg_megabytes);
}

/// The declarations for each selector that is one class or one element, as ".wall" or "line".
StyleRules style_rules_in(std::string_view svg) {
    constexpr std::size_t longest_style = 400;
    const std::size_t opening = svg.find('>', svg.find("<style"));
    if (opening == svg.npos) return {};
    const std::string_view sheet = svg.substr(opening, svg.find("</style", opening) - opening);

    StyleRules rules;
    for (const std::string_view rule : split(sheet, "}")) {
        const std::size_t brace = rule.find('{');
        if (brace == rule.npos) continue;
        std::string declarations{rule.substr(brace + 1)};
        std::erase_if(declarations, [](char c) {
            return c == '"' || c == '>' || static_cast<unsigned char>(c) <= ' ';
        });
        for (const std::string_view selector : split(rule.substr(0, brace), ",")) {
            // What comes before the name may be the style element's own opening, or a comment.
            const std::string_view name =
                trimmed(selector.substr(selector.find_last_of(">[/") + 1));
            const std::size_t dot = name.find('.');
            std::string& style = rules[std::string{name.substr(dot == name.npos ? 0 : dot)}];
            if (style.size() + declarations.size() < longest_style) style += declarations + ';';
        }
    }
    return rules;
}

std::string style_of_tag(std::string_view tag, const StyleRules& rules) {
    std::string style;
    const auto add = [&](std::string_view selector) {
        if (const auto rule = rules.find(selector); rule != rules.end()) style += rule->second;
    };
    add(tag.substr(1, tag.find_first_of(" \t\r\n/") - 1));

    constexpr std::string_view attribute = "class=";
    if (const std::size_t at = tag.find(attribute);
        at != tag.npos && at + attribute.size() < tag.size()) {
        constexpr std::size_t longest_list = 100;
        const std::string_view names = tag.substr(at + attribute.size() + 1, longest_list);
        for (const std::string_view name : split(names.substr(0, names.find_first_of("\"'")), " "))
            add('.' + std::string{name});
    }
    return style;
}

/// The library reads no style sheet, so each tag gets its rules as a style of its own.
std::optional<std::string> with_styles_inline(std::string_view svg) {
    const StyleRules rules = style_rules_in(svg);
    std::string text;
    for (std::size_t tags = 0; !svg.empty(); ++tags) {
        const std::size_t begin = std::min(svg.find('<'), svg.size());
        const std::size_t close = std::min(svg.find('>', begin), svg.size());
        const std::string_view tag = svg.substr(begin, close - begin);

        // Later attributes win, and the tag's own style must win over the sheet's.
        const std::size_t own_style = tag.find(" style=");
        const std::size_t end =
            begin + std::min(own_style, tag.size() - (tag.ends_with('/') ? 1 : 0));
        text += svg.substr(0, end);
        if (const std::string style = tag.empty() ? "" : style_of_tag(tag, rules); !style.empty())
            text += " style=\"" + style + "\" ";
        text += svg.substr(end, close - end);
        svg.remove_prefix(close);
        if (tags > limits::svg_shapes || text.size() > limits::svg_megabytes << 21)
            return std::nullopt;
    }
    return text;
}

/// Of the lines through its curves' control points, which is no less than its own.
double length_of_shape(const NSVGshape& shape) {
    double length = 0;
    for (const NSVGpath* path = shape.paths; path != nullptr; path = path->next) {
        const std::span points{path->pts, static_cast<std::size_t>(path->npts) * 2};
        for (std::size_t i = 2; i < points.size(); i += 2)
            length += std::hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1]);
    }
    return length;
}

/// A small file can ask for any amount of drawing. The costs here are in pixels that are filled.
bool is_quick_to_draw(const NSVGimage& image, double scale) {
    constexpr double budget = 2e8;
    constexpr double pixel_of_outline = 100;
    constexpr double dash = 1000;
    double cost = 0;
    for (const NSVGshape* shape = image.shapes; shape != nullptr; shape = shape->next) {
        const double length = length_of_shape(*shape) * scale;
        const double stroke =
            shape->stroke.type == NSVG_PAINT_NONE ? 0 : std::abs(shape->strokeWidth) * scale;
        cost += (length + stroke) * (pixel_of_outline + stroke);
        if (shape->fill.type != NSVG_PAINT_NONE)
            cost += (shape->bounds[2] - shape->bounds[0]) * scale *
                    (shape->bounds[3] - shape->bounds[1]) * scale;

        const auto dashes = std::span{shape->strokeDashArray}.first(
            static_cast<std::size_t>(shape->strokeDashCount));
        if (!dashes.empty() && stroke > 0)
            cost += (dash + stroke * stroke) * length * static_cast<double>(dashes.size()) /
                    (std::reduce(dashes.begin(), dashes.end()) * scale);
    }
    return cost < budget;  // false for NaN too
}

}  // namespace

Result<DecodedPicture> render_svg(std::string_view text, Progress& progress) {
    constexpr float longer_side = 1600;
    constexpr int band_rows = 100;

    auto styled =
        text.size() > limits::svg_megabytes << 20 ? std::nullopt : with_styles_inline(text);
    if (!styled) return svg_too_large();
    const std::unique_ptr<NSVGimage, void (*)(NSVGimage*)> image{
        nsvgParse(styled->data(), "px", 96), nsvgDelete};
    const std::unique_ptr<NSVGrasterizer, void (*)(NSVGrasterizer*)> rasterizer{
        nsvgCreateRasterizer(), nsvgDeleteRasterizer};
    if (!image || !rasterizer) throw std::bad_alloc{};

    const float scale = longer_side / std::max(image->width, image->height);
    if (!(image->width * scale >= 1 && image->height * scale >= 1) || !std::isfinite(scale))
        return Error{ErrorCode::bad_picture};
    if (!is_quick_to_draw(*image, scale)) return svg_too_large();

    const auto width = static_cast<int>(image->width * scale);
    const auto height = static_cast<int>(image->height * scale);
    std::vector<std::uint8_t> rgba(static_cast<std::size_t>(width) *
                                   static_cast<std::size_t>(height) * 4);
    progress.begin(static_cast<std::uint64_t>(height));
    for (int top = 0; top < height; top += band_rows, progress.advance(band_rows)) {
        nsvgRasterize(rasterizer.get(), image.get(), 0, static_cast<float>(-top), scale,
                      rgba.data() + std::ptrdiff_t{top} * width * 4, width,
                      std::min(band_rows, height - top), width * 4);
    }
    return image_on_white(rgba.data(), width, height, false);
}

}  // namespace smartmaze
