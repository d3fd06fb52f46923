#include "model/topology/stored/voronoi_cells.hpp"

#include <boost/polygon/voronoi.hpp>

namespace smartmaze {

namespace {

std::int64_t divide_down(std::int64_t number, std::int64_t divisor) {
    const bool was_rounded_up = number % divisor != 0 && (number < 0) != (divisor < 0);
    return number / divisor - (was_rounded_up ? 1 : 0);
}

/// The library has this in floating point, which may round differently elsewhere.
FixedPoint circumcentre(FixedPoint a, FixedPoint b, FixedPoint c) {
    const std::int64_t bx = b.x - a.x;
    const std::int64_t by = b.y - a.y;
    const std::int64_t cx = c.x - a.x;
    const std::int64_t cy = c.y - a.y;
    const std::int64_t to_b = a.squared_distance_to(b);
    const std::int64_t to_c = a.squared_distance_to(c);
    const std::int64_t divisor = 2 * (bx * cy - by * cx);
    return {a.x + static_cast<int>(divide_down(cy * to_b - by * to_c, divisor)),
            a.y + static_cast<int>(divide_down(bx * to_c - cx * to_b, divisor))};
}

std::int64_t squared_length_of(const StoredCell& cell, std::size_t side) {
    return cell.sides[side].corner.squared_distance_to(cell.end_of(side));
}

/// Those of no length, and the shortest of too many.
void drop_least_sides(StoredCell& cell) {
    while (!cell.sides.empty()) {
        std::size_t shortest = 0;
        for (std::size_t side = 1; side < cell.sides.size(); ++side) {
            if (squared_length_of(cell, side) < squared_length_of(cell, shortest)) shortest = side;
        }
        if (squared_length_of(cell, shortest) > 0 && cell.sides.size() <= Sides::most) return;
        cell.sides.erase(cell.sides.begin() + static_cast<std::ptrdiff_t>(shortest));
    }
}

bool can_add_link(const StoredCell& cell, Direction direction) {
    const auto links = std::ranges::count_if(
        cell.sides, [](const StoredSide& side) { return side.direction.has_value(); });
    return static_cast<std::size_t>(links) < StoredCell::most_links &&
           std::ranges::count(cell.sides, direction, &StoredSide::direction) == 0;
}

/// The eight directions, nearest first, as far as they are within the tolerance.
std::vector<std::size_t> eighths_near(FixedPoint from, FixedPoint to, int tolerance) {
    // Unit vectors and cosines are in thousandths.
    constexpr std::array<FixedPoint, 8> units{{{0, -1000},
                                               {707, -707},
                                               {1000, 0},
                                               {707, 707},
                                               {0, 1000},
                                               {-707, 707},
                                               {-1000, 0},
                                               {-707, -707}}};
    constexpr std::array<std::int64_t, 10> cosine_of_tens{1000, 985, 940, 866, 766,
                                                          643,  500, 342, 174, 0};
    const std::int64_t least = cosine_of_tens.at(static_cast<std::size_t>(tolerance / 10));

    std::vector<std::pair<std::int64_t, std::size_t>> ranked;
    for (std::size_t eighth = 0; eighth < units.size(); ++eighth) {
        const std::int64_t along = std::int64_t{to.x - from.x} * units.at(eighth).x +
                                   std::int64_t{to.y - from.y} * units.at(eighth).y;
        if (along > 0 && along * along >= least * least * from.squared_distance_to(to))
            ranked.emplace_back(-along, eighth);
    }
    std::ranges::sort(ranked);

    std::vector<std::size_t> eighths(ranked.size());
    std::ranges::transform(ranked, eighths.begin(), [](const auto& each) { return each.second; });
    return eighths;
}

}  // namespace

std::vector<StoredCell> voronoi_cells(std::span<const FixedPoint> sites, std::size_t count) {
    boost::polygon::default_voronoi_builder builder;
    for (const FixedPoint site : sites) builder.insert_point(site.x, site.y);
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);

    std::vector<StoredCell> cells(count);
    for (const auto& face : diagram.cells()) {
        if (face.source_index() >= count || face.is_degenerate()) continue;
        StoredCell& cell = cells[face.source_index()];
        cell.centre = sites[face.source_index()];

        // The library's anticlockwise is our clockwise, since our y runs downward.
        for (const auto* edge = face.incident_edge();
             cell.sides.empty() || edge != face.incident_edge(); edge = edge->next()) {
            if (edge->is_infinite()) {
                cell.sides.clear();
                break;
            }
            const std::size_t beyond = edge->twin()->cell()->source_index();
            const std::size_t before = edge->prev()->twin()->cell()->source_index();
            cell.sides.push_back(
                {circumcentre(cell.centre, sites[before], sites[beyond]),
                 beyond < count ? std::optional{static_cast<Cell>(beyond)} : std::nullopt});
        }
        // Which side the library begins with is no part of its contract.
        const auto first = std::ranges::min_element(cell.sides, {}, [](const StoredSide& side) {
            return std::tuple{side.corner.y, side.corner.x, side.neighbour};
        });
        std::rotate(cell.sides.begin(), first, cell.sides.end());
        drop_least_sides(cell);
    }
    return cells;
}

bool link_cells(std::vector<StoredCell>& cells, Cell a, Cell b, int least_length, int tolerance) {
    const auto there = std::ranges::find(cells[a].sides, b, &StoredSide::neighbour);
    const auto back = std::ranges::find(cells[b].sides, a, &StoredSide::neighbour);
    if (there == cells[a].sides.end() || back == cells[b].sides.end()) return false;
    if (there->direction) return true;

    const auto side = static_cast<std::size_t>(there - cells[a].sides.begin());
    if (squared_length_of(cells[a], side) < std::int64_t{least_length} * least_length) return false;
    for (const std::size_t eighth : eighths_near(cells[a].centre, cells[b].centre, tolerance)) {
        const Direction way = compass_directions.at(eighth);
        const Direction way_back = compass_directions.at((eighth + 4) % 8);
        if (!can_add_link(cells[a], way) || !can_add_link(cells[b], way_back)) continue;
        there->direction = way;
        back->direction = way_back;
        return true;
    }
    return false;
}

void link_wide_sides(std::vector<StoredCell>& cells) {
    constexpr int narrowest_door = FixedPoint::per_cell_width * 45 / 100;
    constexpr int tolerance = 30;

    std::vector<std::tuple<std::int64_t, Cell, Cell>> sides;
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        for (std::size_t side = 0; side < cells[cell].sides.size(); ++side) {
            const auto neighbour = cells[cell].sides[side].neighbour;
            if (neighbour && *neighbour > cell)
                sides.emplace_back(-squared_length_of(cells[cell], side), cell, *neighbour);
        }
    }
    std::ranges::sort(sides);
    for (const auto& [rank, a, b] : sides) link_cells(cells, a, b, narrowest_door, tolerance);
}

}  // namespace smartmaze
