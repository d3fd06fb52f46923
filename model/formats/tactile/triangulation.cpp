#include "model/formats/tactile/triangulation.hpp"

#include <boost/polygon/voronoi.hpp>
#include <map>

namespace smartmaze {

namespace {

using Triangle = Triangulation::Triangle;
/// By the points that a side runs from and to.
using TrianglesBySide = std::map<std::pair<std::size_t, std::size_t>, std::size_t>;

/// The points whose Voronoi cells meet at a vertex lie on an empty circle.
std::vector<Triangle> delaunay(const std::vector<Position>& points) {
    boost::polygon::default_voronoi_builder builder;
    for (const Position point : points)
        builder.insert_point(static_cast<int>(point.x), static_cast<int>(point.y));
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);

    std::vector<Triangle> triangles;
    for (const auto& vertex : diagram.vertices()) {
        const auto* const first = vertex.incident_edge();
        for (const auto* edge = first->rot_next(); edge->rot_next() != first;
             edge = edge->rot_next()) {
            triangles.push_back({{first->cell()->source_index(), edge->cell()->source_index(),
                                  edge->rot_next()->cell()->source_index()}});
        }
    }
    return triangles;
}

TrianglesBySide link_neighbours(std::vector<Triangle>& triangles) {
    TrianglesBySide on_left;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (std::size_t side = 0; side < 3; ++side)
            on_left[{triangles[i].corners[side], triangles[i].corners[(side + 1) % 3]}] = i;
    }
    for (Triangle& triangle : triangles) {
        for (std::size_t side = 0; side < 3; ++side) {
            const auto beyond =
                on_left.find({triangle.corners[(side + 1) % 3], triangle.corners[side]});
            if (beyond != on_left.end()) triangle.neighbours[side] = beyond->second;
        }
    }
    return on_left;
}

/// Gives each region's triangles its number. `next` has the following point of each one's outline.
void spread_regions(std::vector<Triangle>& triangles, const std::vector<std::size_t>& next) {
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        if (triangles[i].region != Triangulation::no_region) waiting.push_back(i);
    }
    while (!waiting.empty()) {
        const Triangle& triangle = triangles[waiting.back()];
        waiting.pop_back();
        for (std::size_t side = 0; side < 3; ++side) {
            const auto beyond = triangle.neighbours[side];
            const bool is_outline =
                next[triangle.corners[side]] == triangle.corners[(side + 1) % 3];
            if (!beyond || is_outline || triangles[*beyond].region != Triangulation::no_region)
                continue;
            triangles[*beyond].region = triangle.region;
            waiting.push_back(*beyond);
        }
    }
}

}  // namespace

std::optional<Triangulation> triangulate(std::vector<RegionOutline> outlines, Progress& progress) {
    Triangulation mesh;
    std::vector<std::size_t> next;
    std::vector<int> regions;
    for (RegionOutline& outline : outlines) {
        const std::size_t first = mesh.points.size();
        for (std::size_t i = 1; i <= outline.corners.size(); ++i)
            next.push_back(first + i % outline.corners.size());
        regions.resize(next.size(), outline.region);
        std::ranges::move(outline.corners, std::back_inserter(mesh.points));
    }

    constexpr int most_halvings = 16;
    for (int round = 0; round < most_halvings; ++round) {
        progress.check();
        mesh.triangles = delaunay(mesh.points);
        const TrianglesBySide on_left = link_neighbours(mesh.triangles);
        const std::size_t count = mesh.points.size();
        for (std::size_t from = 0; from < count; ++from) {
            if (const auto found = on_left.find({from, next[from]}); found != on_left.end()) {
                mesh.triangles[found->second].region = regions[from];
                continue;
            }
            const Position middle = (mesh.points[from] + mesh.points[next[from]]) * 0.5;
            next.push_back(std::exchange(next[from], mesh.points.size()));
            regions.push_back(regions[from]);
            mesh.points.push_back({std::round(middle.x), std::round(middle.y)});
        }
        if (mesh.points.size() > count) continue;
        spread_regions(mesh.triangles, next);
        return mesh;
    }
    return std::nullopt;
}

}  // namespace smartmaze
