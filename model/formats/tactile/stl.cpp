#include "model/formats/tactile/stl.hpp"

#include <bit>
#include <boost/polygon/polygon.hpp>
#include <numbers>
#include "model/formats/tactile/triangulation.hpp"

namespace smartmaze {

namespace {

constexpr double wall_millimetres = 2;
constexpr double units_per_millimetre = 1000;

enum Region { wall_region, hollow_region };

/// In cell widths. A traced maze may have doors so narrow that the rest would become huge.
double narrowest_door_of(const Maze& maze) {
    constexpr double least_counted = 0.4;
    double narrowest = 1;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        for (const Side& side : maze.grid.sides(cell)) {
            if (side.link && maze.is_open(*side.link))
                narrowest = std::min(narrowest, length_of(side.to - side.from));
        }
    }
    return std::max(narrowest, least_counted);
}

/// From the maze's plane to the model's, which is in whole units and has y upward.
class ModelPlane {
public:
    ModelPlane(const Maze& maze, double corridor)
        : scale_{(corridor + wall_millimetres) * units_per_millimetre / narrowest_door_of(maze)},
          height_{maze.grid.extent().y} {}

    Position operator()(Position place) const {
        return Position{place.x, height_ - place.y} * scale_ + margin;
    }
    Position in_maze(Position place) const {
        return {(place.x - margin.x) / scale_, height_ - (place.y - margin.y) / scale_};
    }
    double scale() const { return scale_; }

private:
    static constexpr Position margin{wall_millimetres * units_per_millimetre / 2,
                                     wall_millimetres* units_per_millimetre / 2};

    double scale_;
    double height_;
};

/// Anticlockwise, from the first corner's way out.
std::vector<Position> regular_polygon(Position centre, Position first, int corners) {
    std::vector<Position> points;
    for (int i = 0; i < corners; ++i) {
        const Position point = centre + turned(first, 2 * std::numbers::pi * i / corners);
        points.push_back({std::round(point.x), std::round(point.y)});
    }
    return points;
}

/// The union of a bar for each stretch of wall, and a round post at each of its ends.
class WallFootprint {
public:
    void add(Position from, Position to) {
        constexpr double half = wall_millimetres * units_per_millimetre / 2;
        const Position aside = right_of(unit(to - from)) * half;
        add_polygon({from - aside, to - aside, to + aside, from + aside});
        // A post's sides are a hair outside a bar's, so that the two never just graze.
        for (const Position end : {from, to})
            add_polygon(
                regular_polygon(end, Position{1, std::numbers::sqrt2 - 1} * (half * 1.02), 8));
    }

    std::vector<RegionOutline> outlines() const {
        std::vector<boost::polygon::polygon_with_holes_data<int>> parts;
        set_.get(parts);

        std::vector<RegionOutline> outlines;
        const auto take = [&](const auto& ring, bool is_hole) {
            std::vector<Position> corners;
            for (const auto& point : ring) corners.push_back({1.0 * point.x(), 1.0 * point.y()});
            if (corners.front() == corners.back()) corners.pop_back();
            if ((winding(ring) == boost::polygon::CLOCKWISE) != is_hole)
                std::ranges::reverse(corners);
            // Walls that cross at a narrow angle can leave a crack that no printer could make.
            constexpr double least_area = units_per_millimetre * units_per_millimetre;
            if (area(ring) >= least_area) outlines.push_back({std::move(corners), wall_region});
        };
        for (const auto& part : parts) {
            take(boost::polygon::polygon_data<int>{part.begin(), part.end()}, false);
            std::for_each(part.begin_holes(), part.end_holes(),
                          [&](const auto& hole) { take(hole, true); });
        }
        return outlines;
    }

private:
    void add_polygon(const std::vector<Position>& corners) {
        std::vector<boost::polygon::point_data<int>> points;
        points.reserve(corners.size());
        for (const auto [x, y] : corners)
            points.emplace_back(static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y)));
        set_.insert(boost::polygon::polygon_data<int>{points.begin(), points.end()});
    }

    boost::polygon::polygon_set_data<int> set_;
};

std::vector<RegionOutline> outlines_of(const Maze& maze, const ModelPlane& plane, double corridor,
                                       Progress& progress) {
    const double tolerance = 0.1 * units_per_millimetre / plane.scale();
    WallFootprint footprint;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        progress.check();
        for (const Side& side : maze.grid.sides(cell)) {
            const bool is_inner = side.link && !maze.cut.contains(side.link->to);
            if (maze.cut.contains(cell) ||
                (is_inner && (side.link->to < cell || maze.is_open(*side.link))))
                continue;
            std::vector<Position> points;
            side.trace(tolerance, points);
            points.push_back(side.to);
            for (std::size_t i = 1; i < points.size(); ++i) {
                if (points[i - 1] != points[i])
                    footprint.add(plane(points[i - 1]), plane(points[i]));
            }
        }
    }

    std::vector<RegionOutline> outlines = footprint.outlines();
    const auto add_hollow = [&](Cell cell, Position first, int corners) {
        double radius = corridor * 0.4 * units_per_millimetre;
        for (const Side& side : maze.grid.sides(cell))
            radius = std::min(radius, side.distance_to(maze.grid.centre(cell)) * plane.scale() -
                                          wall_millimetres * units_per_millimetre * 0.7);
        if (radius > units_per_millimetre / 2)
            outlines.push_back(
                {regular_polygon(plane(maze.grid.centre(cell)), first * radius, corners),
                 hollow_region});
    };
    add_hollow(maze.start, {1, 0}, 24);
    for (const Cell goal : maze.goals) add_hollow(goal, unit({1, 1}), 4);
    return outlines;
}

class StlFile {
public:
    using Vertex = std::array<float, 3>;

    /// Anticlockwise, as seen from outside.
    void add(Vertex a, Vertex b, Vertex c) {
        const auto along = [&](const Vertex& to, std::size_t axis) {
            return double{to[axis % 3]} - a[axis % 3];
        };
        const auto across = [&](std::size_t axis) {
            return along(b, axis + 1) * along(c, axis + 2) -
                   along(b, axis + 2) * along(c, axis + 1);
        };
        const double length = std::hypot(across(0), across(1), across(2));
        for (std::size_t axis = 0; axis < 3; ++axis)
            append(static_cast<float>(length > 0 ? across(axis) / length : 0));
        for (const Vertex& vertex : {a, b, c}) append(vertex);
        append(std::uint16_t{0});
        ++count_;
    }

    std::string finish() {
        std::string triangles = std::exchange(bytes_, "SmartMaze, in millimetres");
        bytes_.resize(80, ' ');
        append(count_);
        return bytes_ + triangles;
    }

private:
    template <class Value>
    void append(Value value) {
        static_assert(std::endian::native == std::endian::little);
        bytes_.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
    }

    std::string bytes_;
    std::uint32_t count_ = 0;
};

}  // namespace

Result<std::string> write_stl(const Maze& maze, ModelSizes sizes, Progress& progress) {
    const ModelPlane plane{maze, sizes.corridor};
    const auto mesh = triangulate(outlines_of(maze, plane, sizes.corridor, progress), progress);
    if (!mesh) return Error{ErrorCode::model_not_closed};

    const auto height_of = [&](const Triangulation::Triangle& triangle) {
        if (triangle.region == wall_region) return sizes.base + sizes.wall_height;
        if (triangle.region == hollow_region) return sizes.base / 2;

        // It is all floor or all outside, and its middle is clear of the walls between the two.
        const auto [a, b, c] = triangle.corners;
        const auto cell = maze.grid.cell_under(
            plane.in_maze((mesh->points[a] + mesh->points[b] + mesh->points[c]) * (1.0 / 3)));
        return cell && !maze.cut.contains(*cell) ? sizes.base : 0;
    };

    StlFile file;
    progress.begin(mesh->triangles.size());
    for (const Triangulation::Triangle& triangle : mesh->triangles) {
        progress.advance();
        const double top = height_of(triangle);
        if (top == 0) continue;

        const auto vertex = [&](std::size_t corner, double z) {
            const Position place =
                mesh->points[triangle.corners[corner % 3]] * (1 / units_per_millimetre);
            return StlFile::Vertex{static_cast<float>(place.x), static_cast<float>(place.y),
                                   static_cast<float>(z)};
        };
        file.add(vertex(0, top), vertex(1, top), vertex(2, top));
        file.add(vertex(2, 0), vertex(1, 0), vertex(0, 0));
        for (std::size_t side = 0; side < 3; ++side) {
            const auto beyond = triangle.neighbours[side];
            const double foot = beyond ? height_of(mesh->triangles[*beyond]) : 0;
            if (foot >= top) continue;
            file.add(vertex(side, foot), vertex(side + 1, foot), vertex(side + 1, top));
            file.add(vertex(side, foot), vertex(side + 1, top), vertex(side, top));
        }
    }
    return file.finish();
}

}  // namespace smartmaze
