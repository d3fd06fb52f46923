#include "model/edit/silhouette.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace smartmaze {

namespace {

/// Finer than a maze needs, and coarse enough that the work does not grow with the picture.
constexpr int silhouette_side = 400;
/// Gaps of twice this in a line are taken to be closed.
constexpr int gap_radius = 3;

class Mask {
public:
    Mask(int width, int height) : width_{width}, height_{height}, pixels_(index_of({0, height})) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool has(Point at) const { return is_inside(at) && pixels_[index_of(at)]; }
    void set(Point at, bool value) { pixels_[index_of(at)] = value; }

    void for_each_pixel(const auto& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) visit(Point{x, y});
        }
    }

    Mask grown() const {
        Mask larger{width_, height_};
        for_each_pixel([&](Point at) {
            for (int dy = -gap_radius; has(at) && dy <= gap_radius; ++dy) {
                for (int dx = -gap_radius; dx <= gap_radius; ++dx) {
                    if (const Point next{at.x + dx, at.y + dy}; is_inside(next))
                        larger.set(next, true);
                }
            }
        });
        return larger;
    }

    /// Flips the pixels that are joined to this one and like it, and returns them.
    std::vector<Point> flip_region(Point first) {
        const bool value = has(first);
        std::vector region{first};
        set(first, !value);
        for (std::size_t i = 0; i < region.size(); ++i) {
            for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const Point next{region[i].x + step.x, region[i].y + step.y};
                if (!is_inside(next) || has(next) != value) continue;
                set(next, !value);
                region.push_back(next);
            }
        }
        return region;
    }

private:
    bool is_inside(Point at) const {
        return at.x >= 0 && at.y >= 0 && at.x < width_ && at.y < height_;
    }
    std::size_t index_of(Point at) const {
        return static_cast<std::size_t>(std::int64_t{at.y} * width_ + at.x);
    }

    int width_;
    int height_;
    std::vector<bool> pixels_;
};

Colour colour_at(const DecodedPicture& picture, int x, int y) {
    return picture.pixels[static_cast<std::size_t>(std::int64_t{y} * picture.width + x)];
}

int difference(Colour a, Colour b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// The median of the picture's edge, in each channel.
Colour background_of(const DecodedPicture& picture) {
    std::vector<Colour> edge;
    for (int x = 0; x < picture.width; ++x)
        edge.insert(edge.end(),
                    {colour_at(picture, x, 0), colour_at(picture, x, picture.height - 1)});
    for (int y = 0; y < picture.height; ++y)
        edge.insert(edge.end(),
                    {colour_at(picture, 0, y), colour_at(picture, picture.width - 1, y)});

    const auto median = [&](auto channel) {
        const auto middle = edge.begin() + std::ssize(edge) / 2;
        std::ranges::nth_element(edge, middle, {}, channel);
        return (*middle).*channel;
    };
    return {median(&Colour::red), median(&Colour::green), median(&Colour::blue)};
}

/// With a margin that is still free once it has grown. No thin line is lost in the reduction.
Mask ink_of(const DecodedPicture& picture) {
    constexpr int least_difference = 40;
    constexpr int margin = gap_radius + 1;
    const int longest = std::max(picture.width, picture.height);
    const auto scaled = [&](int pixels) {
        return margin + static_cast<int>(std::int64_t{pixels} * silhouette_side / longest);
    };

    const Colour background = background_of(picture);
    Mask ink{scaled(picture.width) + margin + 1, scaled(picture.height) + margin + 1};
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (difference(colour_at(picture, x, y), background) < least_difference) continue;
            for (int row = scaled(y); row < std::max(scaled(y + 1), scaled(y) + 1); ++row) {
                for (int column = scaled(x); column < std::max(scaled(x + 1), scaled(x) + 1);
                     ++column)
                    ink.set({column, row}, true);
            }
        }
    }
    return ink;
}

GreyPicture white_picture(int width, int height) {
    return {width, height,
            std::vector<std::uint8_t>(static_cast<std::size_t>(std::int64_t{width} * height), 255)};
}

void blacken(GreyPicture& picture, Point at) {
    picture.pixels[static_cast<std::size_t>(std::int64_t{at.y} * picture.width + at.x)] = 0;
}

}  // namespace

GreyPicture silhouette_of(const DecodedPicture& picture) {
    // The outside cannot get through the gaps of the grown ink. Growing it in turn undoes the
    // growth.
    Mask ink = ink_of(picture).grown();
    Mask outside{ink.width(), ink.height()};
    for (const Point at : ink.flip_region({0, 0})) outside.set(at, true);
    outside = outside.grown();

    std::vector<std::vector<Point>> parts;
    std::size_t largest = 0;
    outside.for_each_pixel([&](Point at) {
        if (!outside.has(at))
            largest = std::max(largest, parts.emplace_back(outside.flip_region(at)).size());
    });

    GreyPicture silhouette = white_picture(ink.width(), ink.height());
    for (const std::vector<Point>& part : parts) {
        if (part.size() * 30 < largest) continue;
        for (const Point at : part) blacken(silhouette, at);
    }
    return silhouette;
}

GreyPicture silhouette_of(const Maze& maze) {
    const Grid plan = maze.grid.one_floor();
    const Position extent = plan.extent();
    const double scale = 2 * silhouette_side / std::max(extent.x, extent.y);
    GreyPicture silhouette = white_picture(static_cast<int>(std::ceil(extent.x * scale)),
                                           static_cast<int>(std::ceil(extent.y * scale)));
    for (int y = 0; y < silhouette.height; ++y) {
        for (int x = 0; x < silhouette.width; ++x) {
            const auto cell = plan.cell_under(Position{x + 0.5, y + 0.5} * (1 / scale));
            if (cell && !maze.cut.contains(*cell)) blacken(silhouette, {x, y});
        }
    }
    return silhouette;
}

}  // namespace smartmaze
