#include "model/topology/stored/cell_table.hpp"

#include <numbers>

namespace smartmaze {

namespace {

Links links_of(const StoredCell& stored, Cell cell) {
    constexpr std::size_t first_owned = 2;  // right
    Links links;
    for (std::size_t eighth = 0; eighth < compass_directions.size(); ++eighth) {
        const Direction direction = compass_directions.at(eighth);
        const auto side = std::ranges::find(stored.sides, direction, &StoredSide::direction);
        if (side == stored.sides.end()) continue;

        const Cell to = side->neighbour.value();
        const auto place = static_cast<Edge>((eighth + 8 - first_owned) % 8);
        const Cell owner = place < CellTable::edges_per_cell ? cell : to;
        links.push_back(
            {direction, to, owner * CellTable::edges_per_cell + place % CellTable::edges_per_cell});
    }
    return links;
}

constexpr auto place_of = [](const auto& entry) { return std::pair{entry.strip, entry.x}; };

Curve curve_of(const StoredCell& cell, std::size_t side) {
    return {cell.sides[side].corner.position(), cell.end_of(side).position(),
            cell.sides[side].bend * std::numbers::pi / 180};
}

}  // namespace

CellTable::CellTable(std::vector<StoredCell> cells) : cells_{std::move(cells)} {
    links_.reserve(cells_.size());
    for (Cell cell = 0; cell < cells_.size(); ++cell) {
        const FixedPoint centre = cells_[cell].centre;
        links_.push_back(links_of(cells_[cell], cell));
        index_.push_back({centre.y / FixedPoint::per_cell_width, centre.x, cell});
        for (const StoredSide& side : cells_[cell].sides)
            reach_ = std::max(reach_, length_of(side.corner.position() - centre.position()));
    }
    reach_ *= 1.15;  // for a side that bulges
    std::ranges::stable_sort(index_, {}, place_of);
}

Sides CellTable::sides(Cell cell) const {
    const StoredCell& stored = cells_[cell];
    Sides sides;
    for (std::size_t i = 0; i < stored.sides.size(); ++i) {
        const StoredSide& side = stored.sides[i];
        const Curve curve = curve_of(stored, i);
        if (side.direction) {
            sides.add(curve.from, *side.direction, curve.turn);
        } else {
            const Direction faces =
                compass_directions.at(eighth_of(bearing_of(right_of(curve.from - curve.to))));
            sides.add(curve.from, faces, curve.turn).kind =
                side.neighbour ? Side::Kind::fixed_wall : Side::Kind::border;
        }
    }
    return sides;
}

std::optional<Cell> CellTable::cell_under(Position position) const {
    std::optional<Cell> found;
    for_each_cell_in({position, position}, [&](Cell cell) {
        if (!found && contains(cell, position)) found = cell;
    });
    return found;
}

void CellTable::for_each_cell_in(Area area, const CellVisitor& visit) const {
    const auto fixed = [](Position position) {
        constexpr double far = 1e6;
        return FixedPoint::nearest_to(
            {std::clamp(position.x, 0.0, far), std::clamp(position.y, 0.0, far)});
    };
    const FixedPoint least = fixed(area.least - Position{reach_, reach_});
    const FixedPoint most = fixed(area.most + Position{reach_, reach_});
    const int last = std::min(most.y / FixedPoint::per_cell_width, index_.back().strip);
    for (int strip = least.y / FixedPoint::per_cell_width; strip <= last; ++strip) {
        for (auto entry = std::ranges::lower_bound(index_, std::pair{strip, least.x}, {}, place_of);
             entry != index_.end() && entry->strip == strip && entry->x <= most.x; ++entry)
            visit(entry->cell);
    }
}

/// It is inside the polygon or between one of its sides and that side's arc, but not both.
bool CellTable::contains(Cell cell, Position position) const {
    const StoredCell& stored = cells_[cell];
    if (length_of(position - stored.centre.position()) > reach_) return false;

    bool is_inside = false;
    for (std::size_t i = 0; i < stored.sides.size(); ++i) {
        const Curve side = curve_of(stored, i);
        const double turn = cross(side.to - side.from, position - side.from);
        const bool spans_row = (side.from.y > position.y) != (side.to.y > position.y);
        if (spans_row && (turn > 0) == (side.to.y > side.from.y)) is_inside = !is_inside;
        if (!side.is_straight() && turn * side.turn < 0 &&
            length_of(position - side.centre()) < side.radius())
            is_inside = !is_inside;
    }
    return is_inside;
}

}  // namespace smartmaze
