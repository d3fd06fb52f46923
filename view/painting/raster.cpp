#include "view/painting/raster.hpp"

#include <algorithm>
#include <cstring>

#include "model/settings/colour.hpp"

namespace smartmaze {
namespace {

/// The first pixel whose centre is past a coordinate.
int pixel_after(double coordinate, int first, int end) {
    return static_cast<int>(std::clamp<double>(coordinate + 0.5, first, end));
}

/// Where the outline crosses a level line, from the left.
void find_crossings(std::span<const Position> corners, double y, std::vector<double>& crossings) {
    crossings.clear();
    Position a = corners.back();
    for (const Position b : corners) {
        if ((a.y > y) != (b.y > y))
            crossings.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
        a = b;
    }
    std::ranges::sort(crossings);
}

}  // namespace

Raster::Raster(int width, int height, Colour background)
    : width_{width}, height_{height}, shown_{0, width}, pixels_(index_of(0, height)) {
    for (int y = 0; y < height; ++y) fill_row(y, background);
}

Raster::Span Raster::columns(double least, double most) const {
    return {pixel_after(least, shown_.first, shown_.end),
            pixel_after(most, shown_.first, shown_.end)};
}

Raster::Span Raster::rows(double least, double most) const {
    return {pixel_after(least, 0, height_), pixel_after(most, 0, height_)};
}

void Raster::fill(Span span, int y, Colour colour) {
    if (span.end <= span.first) return;
    // Three bytes at a time is slow, so a long run is copied from its own beginning.
    const auto count = static_cast<std::size_t>(span.end - span.first);
    Colour* const run = &at(span.first, y);
    std::size_t done = std::min<std::size_t>(count, 16);
    std::fill_n(run, done, colour);
    for (; done < count; done *= 2)
        std::memcpy(run + done, run, std::min(done, count - done) * sizeof(Colour));
}

/// A stroke's reach is half its width and half a pixel. Over the last pixel of that, it fades.
inline void Raster::cover_within(double reach, double squared_distance, int x, int y,
                                 Colour colour) {
    if (squared_distance >= reach * reach) return;
    if (reach >= 1 && squared_distance <= (reach - 1) * (reach - 1)) {
        at(x, y) = colour;
    } else {
        cover(x, y, colour, reach - std::sqrt(squared_distance));
    }
}

void Raster::stroke(const Curve& curve, double width, Colour colour) {
    constexpr double unseen_bulge = 0.03;
    const auto [from, to, turn] = curve;
    const double reach = width / 2 + 0.5;

    if (!curve.is_straight() && curve.bulge() > unseen_bulge) {
        arc(curve, reach, colour);
    } else if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) < unseen_bulge) {
        upright_or_level({std::min(from.x, to.x), std::min(from.y, to.y)},
                         {std::max(from.x, to.x), std::max(from.y, to.y)}, reach, colour);
    } else {
        slant(from, to, reach, colour);
    }
}

void Raster::disc(Position centre, double radius, Colour colour) {
    upright_or_level(centre, centre, radius + 0.5, colour);
}

void Raster::upright_or_level(Position least, Position most, double reach, Colour colour) {
    const Span down = rows(least.y - reach, most.y + reach);
    Span across{};
    Span solid{};
    double last_dy = -1;
    for (int y = down.first; y < down.end; ++y) {
        const double dy = std::max({least.y - y - 0.5, y + 0.5 - most.y, 0.0});
        if (std::exchange(last_dy, dy) != dy) {
            const auto within = [&](double radius) {
                const double dx = std::sqrt(std::max(radius * radius - dy * dy, 0.0));
                return columns(least.x - dx, most.x + dx);
            };
            across = within(reach);
            solid = dy <= reach - 1 ? within(reach - 1) : Span{across.end, across.end};
        }
        fill(solid, y, colour);
        for (const Span fringe : {Span{across.first, solid.first}, Span{solid.end, across.end}}) {
            for (int x = fringe.first; x < fringe.end; ++x) {
                const double dx = std::max({least.x - x - 0.5, x + 0.5 - most.x, 0.0});
                cover_within(reach, dx * dx + dy * dy, x, y, colour);
            }
        }
    }
}

void Raster::slant(Position from, Position to, double reach, Colour colour) {
    const double length = length_of(to - from);
    const Position way = (to - from) * (1 / length);
    const double slope = way.x / way.y;
    const double half_row = reach / std::abs(way.y);
    const double left = std::min(from.x, to.x) - reach;
    const double right = std::max(from.x, to.x) + reach;

    const Span down = rows(std::min(from.y, to.y) - reach, std::max(from.y, to.y) + reach);
    for (int y = down.first; y < down.end; ++y) {
        const double axis = from.x + (y + 0.5 - from.y) * slope;
        const Span across =
            columns(std::max(axis - half_row, left), std::min(axis + half_row, right));
        for (int x = across.first; x < across.end; ++x) {
            const Position point = Position{x + 0.5, y + 0.5} - from;
            const double along = dot(way, point);
            const Position gap{std::max({-along, along - length, 0.0}), cross(way, point)};
            cover_within(reach, dot(gap, gap), x, y, colour);
        }
    }
}

void Raster::arc(const Curve& curve, double reach, Colour colour) {
    const Position centre = curve.centre();
    const Position from = (curve.turn > 0 ? curve.from : curve.to) - centre;
    const Position to = (curve.turn > 0 ? curve.to : curve.from) - centre;
    const double radius = length_of(from);
    const auto is_beside = [&](Position way) {
        return cross(from, way) >= 0 && cross(way, to) >= 0;
    };
    const auto farthest = [&](Position way) {
        return reach + (is_beside(way) ? radius : std::max(dot(from, way), dot(to, way)));
    };
    const double left = centre.x - farthest({-1, 0});
    const double right = centre.x + farthest({1, 0});

    const Span down = rows(centre.y - farthest({0, -1}), centre.y + farthest({0, 1}));
    for (int y = down.first; y < down.end; ++y) {
        const double dy = y + 0.5 - centre.y;
        const auto half_chord = [&](double r) {
            return r > std::abs(dy) ? std::sqrt(r * r - dy * dy) : 0;
        };
        const double outer = half_chord(radius + reach);
        const double inner = half_chord(radius - reach);
        for (const Span band :
             {columns(std::max(left, centre.x - outer), std::min(right, centre.x - inner)),
              columns(std::max(left, centre.x + inner), std::min(right, centre.x + outer))}) {
            for (int x = band.first; x < band.end; ++x) {
                const Position point{x + 0.5 - centre.x, dy};
                if (is_beside(point)) {
                    cover(x, y, colour, reach - std::abs(length_of(point) - radius));
                } else {
                    const double to_end =
                        std::min(dot(point - from, point - from), dot(point - to, point - to));
                    cover_within(reach, to_end, x, y, colour);
                }
            }
        }
    }
}

void Raster::polygon(std::span<const Position> corners, Colour colour) {
    // Each row is crossed at several heights. A crossing changes the cover from there rightward.
    constexpr int passes = 8;
    struct Step {
        int x;
        double change;
    };
    std::vector<Step> steps;
    std::vector<double> crossings;

    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Position::y);
    const Span down = rows(top.y - 0.5, bottom.y + 0.5);
    for (int y = down.first; y < down.end; ++y) {
        steps.clear();
        for (int pass = 0; pass < passes; ++pass) {
            find_crossings(corners, y + (pass + 0.5) / passes, crossings);
            double change = 1.0 / passes;
            for (const double crossing : crossings) {
                const double exact = std::clamp<double>(crossing, shown_.first, shown_.end);
                const int x = static_cast<int>(exact);
                steps.push_back({x, change * (x + 1 - exact)});
                steps.push_back({x + 1, change * (exact - x)});
                change = -change;
            }
        }
        std::ranges::sort(steps, {}, &Step::x);

        double share = 0;
        for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
            share += steps[i].change;
            const Span run{steps[i].x, std::min(steps[i + 1].x, shown_.end)};
            if (share > 0.998) {
                fill(run, y, colour);
            } else if (share > 0.002) {
                for (int x = run.first; x < run.end; ++x) cover(x, y, colour, share);
            }
        }
    }
}

void Raster::tile(std::span<const Position> corners, Colour colour) {
    // Sides often run through the centres of pixels, where rounding could give one to neither tile.
    // So each centre is nudged, at a slope that no side has.
    constexpr Position nudge{1e-4, 0.37e-4};
    std::vector<double> crossings;

    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Position::y);
    const Span down = rows(top.y - nudge.y, bottom.y - nudge.y);
    for (int y = down.first; y < down.end; ++y) {
        find_crossings(corners, y + 0.5 + nudge.y, crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            fill(columns(crossings[i] - nudge.x, crossings[i + 1] - nudge.x), y, colour);
    }
}

void Raster::box(Area area, Colour colour) {
    const Span across = columns(area.least.x, area.most.x);
    const Span down = rows(area.least.y, area.most.y);
    for (int y = down.first; y < down.end; ++y) fill(across, y, colour);
}

void Raster::paste(const Raster& other, int x, int y) {
    const int first = std::max(x, 0);
    const int columns = std::min(x + other.width_, width_) - first;
    for (int row = std::max(y, 0); columns > 0 && row < std::min(y + other.height_, height_);
         ++row) {
        std::copy_n(&other.pixels_[other.index_of(first - x, row - y)], columns, &at(first, row));
    }
}

Area area_in_view(const Raster& raster, Placement placement) {
    const Position size{static_cast<double>(raster.width()), static_cast<double>(raster.height())};
    const Position spill{1, 1};
    return {placement.in_maze({}) - spill, placement.in_maze(size) + spill};
}

}  // namespace smartmaze
