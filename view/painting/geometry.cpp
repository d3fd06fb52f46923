#include "view/painting/geometry.hpp"

#include <algorithm>
#include <numbers>

namespace smartmaze {
namespace {

using Visit = std::function<void(Cell)>;

/// The column, row or ring at a coordinate, or the one just outside the grid.
int line_at(double coordinate, int count) {
    return static_cast<int>(std::clamp(coordinate + 1, 0.0, count + 1.0));
}

/// Clockwise from the top, from 0 to 1.
double turns_to(Position way) {
    const double turns = std::atan2(way.x, -way.y) / (2 * std::numbers::pi);
    return turns < 0 ? turns + 1 : turns;
}

std::optional<Cell> cell_at(const Square& shape, Position position) {
    return shape.cell_at({line_at(position.x, shape.width()), line_at(position.y, shape.height())});
}

/// A hexagon is all that lies nearer its centre than any other, and only two rows can be nearest.
std::optional<Cell> cell_at(const Hexagon& shape, Position position) {
    const double rows_down = (position.y - Hexagon::corner_radius) / Hexagon::row_pitch;
    const auto nearest_in = [&](int y) {
        const double across = position.x - (y % 2 == 0 ? 0.5 : 0);
        const Position gap{across - std::floor(across) - 0.5,
                           (rows_down + 1 - y) * Hexagon::row_pitch};
        return std::pair{dot(gap, gap), Point{line_at(across, shape.width()), y}};
    };
    const int upper_row = line_at(rows_down, shape.height());
    const auto above = nearest_in(upper_row);
    const auto below = nearest_in(upper_row + 1);
    return shape.cell_at(above.first < below.first ? above.second : below.second);
}

/// One slanting side crosses each strip between the centres of two columns.
std::optional<Cell> cell_at(const Triangle& shape, Position position) {
    const Position in_strips{position.x / Triangle::column_pitch, position.y / Triangle::row_pitch};
    const int x = line_at(in_strips.x, shape.width() + 1);
    const int y = line_at(in_strips.y, shape.height());
    const Position within = in_strips - Position{x - 1.0, y - 1.0};
    const bool is_past_side = (x + y) % 2 == 0 ? within.x + within.y > 1 : within.x > within.y;
    return shape.cell_at({is_past_side ? x : x - 1, y});
}

std::optional<Cell> cell_at(const Circle& shape, Position position) {
    const Position way = position - shape.extent() * 0.5;
    const int y = line_at(length_of(way), shape.height());
    const int length = Circle::row_length(y);
    return shape.cell_at({static_cast<int>(turns_to(way) * length) % length + 1, y});
}

std::optional<Cell> cell_at(const Floors& floors, Position position) {
    const int floor = floors.floor_at(position);
    const auto cell = std::visit(
        [&](const auto& shape) { return cell_at(shape, position - floors.origin(floor)); },
        floors.plan());
    if (!cell) return std::nullopt;
    return floors.first_on(floor) + *cell;
}

/// A cell begins at its column and row times the pitch, and may overhang the next by some pitches.
void visit_rows(const Rows& rows, Position pitch, Position overhang, Area area,
                const Visit& visit) {
    const int first_x = line_at(area.least.x / pitch.x - overhang.x, rows.width());
    const int first_y = line_at(area.least.y / pitch.y - overhang.y, rows.height());
    const int last_x = line_at(area.most.x / pitch.x, rows.width());
    const int last_y = line_at(area.most.y / pitch.y, rows.height());
    for (int y = first_y; y <= last_y; ++y) {
        for (int x = first_x; x <= last_x; ++x) {
            if (const auto cell = rows.cell_at({x, y})) visit(*cell);
        }
    }
}

void visit_cells(const Square& shape, Area area, const Visit& visit) {
    visit_rows(shape, {1, 1}, {0, 0}, area, visit);
}

void visit_cells(const Hexagon& shape, Area area, const Visit& visit) {
    visit_rows(shape, {1, Hexagon::row_pitch}, {0.5, 1.0 / 3}, area, visit);
}

void visit_cells(const Triangle& shape, Area area, const Visit& visit) {
    visit_rows(shape, {Triangle::column_pitch, Triangle::row_pitch}, {1, 0}, area, visit);
}

/// Takes the rings that cross the area, between the bearings of its corners.
void visit_cells(const Circle& shape, Area area, const Visit& visit) {
    const Position least = area.least - shape.extent() * 0.5;
    const Position most = area.most - shape.extent() * 0.5;
    const Position nearest{std::clamp(0.0, least.x, most.x), std::clamp(0.0, least.y, most.y)};

    const double facing = turns_to(nearest);
    double first_turn = facing;
    double last_turn = facing;
    double farthest = 0;
    for (const Position corner : {least, {most.x, least.y}, most, {least.x, most.y}}) {
        const double turn = facing + std::remainder(turns_to(corner) - facing, 1.0);
        first_turn = std::min(first_turn, turn);
        last_turn = std::max(last_turn, turn);
        farthest = std::max(farthest, length_of(corner));
    }
    if (nearest == Position{}) last_turn = first_turn + 1;

    const int last_y = std::min(line_at(farthest, shape.height()), shape.height());
    for (int y = line_at(length_of(nearest), shape.height()); y <= last_y; ++y) {
        const int length = Circle::row_length(y);
        const int first = static_cast<int>((first_turn + 1) * length);
        const int last = std::min(static_cast<int>((last_turn + 1) * length), first + length - 1);
        for (int place = first; place <= last; ++place) {
            visit(*shape.cell_at({place % length + 1, y}));
        }
    }
}

void visit_cells(const Floors& floors, Area area, const Visit& visit) {
    for (int floor = 1; floor <= floors.count(); ++floor) {
        const Area in_plan{area.least - floors.origin(floor), area.most - floors.origin(floor)};
        const Visit on_floor = [&](Cell cell) { visit(floors.first_on(floor) + cell); };
        std::visit([&](const auto& shape) { visit_cells(shape, in_plan, on_floor); },
                   floors.plan());
    }
}

}  // namespace

std::optional<Cell> cell_under(const Grid& grid, Position position) {
    return grid.visit([&](const auto& shape) { return cell_at(shape, position); });
}

void for_each_cell_in(const Grid& grid, Area area, const std::function<void(Cell)>& visit) {
    grid.visit([&](const auto& shape) { visit_cells(shape, area, visit); });
}

}  // namespace smartmaze
