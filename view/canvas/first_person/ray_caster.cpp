#include "view/canvas/first_person/ray_caster.hpp"

namespace smartmaze {
namespace {

constexpr double half_wall = 0.05;

/// Wide enough to cover what a wall pokes through the next side at a triangle's sharp corner.
constexpr double post_radius = 0.07;

/// Lets a ray that starts on a side, or grazes its end, count as crossing it.
constexpr double slack = 1e-7;

/// How far along a ray from the origin it goes into a circle, or comes out of it.
std::optional<double> meet_circle(Position ray, Position centre, double radius, bool going_in) {
    const double aside = cross(ray, centre);
    const double squared = radius * radius * dot(ray, ray) - aside * aside;
    if (squared < 0) return std::nullopt;
    return (dot(ray, centre) + (going_in ? -1 : 1) * std::sqrt(squared)) / dot(ray, ray);
}

}  // namespace

RayCaster::Face::Face(const Side& side, Position origin, bool is_open)
    : from{side.from - origin}, to{side.to - origin}, inward{side.inward()} {
    if (is_open) leads_to = side.link->to;
    if (side.is_straight()) return;
    centre = side.centre() - origin;
    radius = std::copysign(side.radius(), side.turn);
}

std::optional<RayCaster::Hit> RayCaster::Face::crossing(Position ray, double inset) const {
    if (radius == 0) {
        if (dot(ray, inward) >= 0) return std::nullopt;
        const double distance = (dot(from, inward) + inset) / dot(ray, inward);
        const Position point = ray * distance;
        if (dot(point - from, to - from) < -slack || dot(point - to, to - from) > slack) return {};
        return Hit{distance, inward, false,
                   dot(point - from, to - from) / dot(to - from, to - from)};
    }
    const auto distance = meet_circle(ray, centre, radius - inset, radius < 0);
    if (!distance) return std::nullopt;

    const Position spoke = (ray * *distance - centre) * (1 / (radius - inset));
    const Position outward = radius > 0 ? spoke : spoke * -1;
    const double sense = radius > 0 ? 1 : -1;
    if (cross(from - centre, outward) * sense < -slack) return std::nullopt;
    if (cross(outward, to - centre) * sense < -slack) return std::nullopt;
    const double from_start = length_of(ray * *distance - from);
    return Hit{*distance, spoke * -1, false,
               from_start / (from_start + length_of(ray * *distance - to))};
}

std::optional<RayCaster::Hit> RayCaster::Face::post(Position ray) const {
    const auto distance = meet_circle(ray, from, post_radius, true);
    if (!distance) return std::nullopt;
    const Position normal = (ray * *distance - from) * (1 / post_radius);
    return Hit{*distance, normal, true, (std::atan2(normal.y, normal.x) + 4) * post_radius};
}

RayCaster::RayCaster(const Maze& maze, Position origin) : maze_{maze}, origin_{origin} {
    if (const auto cell = maze.grid.cell_under(origin)) first_ = &faces_of(*cell);
}

std::optional<RayCaster::Hit> RayCaster::cast(Position ray, double farthest) {
    double entered = 0;
    for (CellFaces* room = first_; room != nullptr && entered < farthest;) {
        Face* way_out = nullptr;
        double leaves = 0;
        std::optional<Hit> nearest;
        const auto consider = [&](std::optional<Hit> hit) {
            if (hit && hit->distance > 0 && (!nearest || hit->distance < nearest->distance))
                nearest = hit;
        };
        for (Face& face : *room) {
            consider(face.post(ray));
            if (!face.leads_to) {
                consider(face.crossing(ray, half_wall));
            } else if (const auto door = face.crossing(ray, 0);
                       door && door->distance > entered - slack &&
                       (!way_out || door->distance < leaves)) {
                way_out = &face;
                leaves = door->distance;
            }
        }
        if (way_out == nullptr || (nearest && nearest->distance <= leaves)) return nearest;

        if (way_out->beyond == nullptr) way_out->beyond = &faces_of(*way_out->leads_to);
        room = way_out->beyond;
        // Always a little further, so that no ray can go round a corner for ever.
        entered = std::max(leaves, entered + slack / 8);
    }
    return std::nullopt;
}

std::vector<Cell> RayCaster::cells_seen() const {
    std::vector<Cell> cells;
    cells.reserve(faces_.size());
    for (const auto& [cell, room] : faces_) cells.push_back(cell);
    return cells;
}

RayCaster::CellFaces& RayCaster::faces_of(Cell cell) {
    CellFaces& room = faces_[cell];
    if (!room.empty()) return room;
    for (const Side& side : maze_.grid.sides(cell)) {
        const bool is_open = side.link && maze_.is_open(*side.link);
        if (!is_open || !maze_.grid.bridge_over(cell, side.link->to)) {
            room.emplace_back(side, origin_, is_open);
            continue;
        }
        // A tunnel is part of this cell, with a wall on each hand and its door a cell further on.
        const Position from = side.from - side.inward();
        const Position to = side.to - side.inward();
        room.emplace_back(Side{{side.from, from}}, origin_, false);
        room.emplace_back(Side{{from, to}, side.direction, side.kind, side.link}, origin_, true);
        room.emplace_back(Side{{to, side.to}}, origin_, false);
    }
    return room;
}

}  // namespace smartmaze
