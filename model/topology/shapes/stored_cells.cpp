#include "model/topology/shapes/stored_cells.hpp"

#include <mutex>
#include <numeric>
#include "model/disjoint_sets.hpp"
#include "model/limits.hpp"

namespace smartmaze {

struct StoredCells::Data {
    Data(Kind its_kind, const std::vector<int>& row_lengths, Position its_extent)
        : kind{its_kind}, width{std::ranges::max(row_lengths)}, extent{its_extent} {
        for (const int length : row_lengths)
            row_starts.push_back(row_starts.back() + static_cast<Cell>(length));
    }

    Kind kind;
    int width;
    Position extent;
    std::vector<Cell> row_starts{0};  ///< And the end of the last row.
    Crossings crossings;

    // A grid is read by the window and by the work behind it at once.
    mutable std::once_flag has_table;
    mutable std::optional<CellTable> table;
};

namespace {

/// How far a traced cell may lie from the origin, and reach from its centre.
constexpr int farthest_traced = 1000 * FixedPoint::per_cell_width;
constexpr std::int64_t longest_reach = std::int64_t{3} * FixedPoint::per_cell_width;

bool is_traced_polygon(const StoredCell& cell) {
    const auto is_in_range = [](FixedPoint point) {
        return std::min(point.x, point.y) >= 0 && std::max(point.x, point.y) <= farthest_traced;
    };
    if (cell.sides.size() < 3 || cell.sides.size() > Sides::most || !is_in_range(cell.centre))
        return false;
    for (std::size_t side = 0; side < cell.sides.size(); ++side) {
        const FixedPoint corner = cell.sides[side].corner;
        if (!is_in_range(corner) || corner == cell.end_of(side) || corner == cell.centre ||
            corner.squared_distance_to(cell.centre) > longest_reach * longest_reach)
            return false;
    }
    return true;
}

bool has_way_back(const std::vector<StoredCell>& cells, Cell cell, const StoredSide& side) {
    if (!side.neighbour || *side.neighbour >= cells.size() || *side.neighbour == cell) return false;
    const Direction way_back =
        compass_directions.at((eighth_of(bearing_at_top(side.direction.value())) + 4) % 8);
    const std::int64_t apart =
        cells[cell].centre.squared_distance_to(cells[*side.neighbour].centre);
    return apart > 0 && apart <= 4 * longest_reach * longest_reach &&
           std::ranges::count(cells[cell].sides, side.direction, &StoredSide::direction) == 1 &&
           std::ranges::count(cells[cell].sides, side.neighbour, &StoredSide::neighbour) == 1 &&
           std::ranges::any_of(cells[*side.neighbour].sides, [&](const StoredSide& back) {
               return back.neighbour == cell && back.direction == way_back;
           });
}

/// Kruskal's algorithm counts on no link being longer than four of the longest rows.
bool are_linked_into_one(const std::vector<StoredCell>& cells, int width) {
    DisjointSets regions{static_cast<Cell>(cells.size()), Progress::none()};
    std::size_t joins = 0;
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        std::size_t links = 0;
        for (const StoredSide& side : cells[cell].sides) {
            if (!side.direction) continue;
            if (++links > StoredCell::most_links || !has_way_back(cells, cell, side) ||
                side.neighbour.value() >= cell + 4 * static_cast<Cell>(std::max(width, 256)))
                return false;
            if (regions.join(cell, side.neighbour.value())) ++joins;
        }
    }
    return joins + 1 == cells.size();
}

}  // namespace

StoredCells::StoredCells(int width, int height)
    : data_{std::make_shared<Data>(Kind::organic,
                                   std::vector(static_cast<std::size_t>(height), width),
                                   Position{width + 1.0, height + 1.0} * organic_pitch)} {}

std::optional<Error> StoredCells::check_size(std::int64_t width, std::int64_t height) {
    if (width < traits.least_columns || height < traits.least_rows ||
        std::max(width, height) > limits::organic_side)
        return error_with(ErrorCode::bad_organic_size, limits::organic_side);
    if (width > limits::stored_cells / height)
        return error_with(ErrorCode::too_many_cells, width, height, limits::stored_cells);
    return std::nullopt;
}

StoredCells StoredCells::woven(int width, int height, Crossings crossings) {
    auto data =
        std::make_shared<Data>(Kind::woven, std::vector(static_cast<std::size_t>(height), width),
                               Position{1.0 * width, 1.0 * height});
    data->crossings = std::move(crossings);
    return StoredCells{std::move(data)};
}

std::optional<StoredCells> StoredCells::traced(std::vector<StoredCell> cells,
                                               const std::vector<int>& row_lengths) {
    if (row_lengths.empty() || std::ranges::min(row_lengths) < 1) return std::nullopt;
    const int width = std::ranges::max(row_lengths);
    if (check_size(width, std::ssize(row_lengths)) ||
        std::reduce(row_lengths.begin(), row_lengths.end()) != std::ssize(cells) ||
        !std::ranges::all_of(cells, is_traced_polygon) || !are_linked_into_one(cells, width))
        return std::nullopt;

    FixedPoint most;
    for (const StoredCell& cell : cells) {
        for (const StoredSide& side : cell.sides)
            most = {std::max(most.x, side.corner.x), std::max(most.y, side.corner.y)};
    }
    auto data =
        std::make_shared<Data>(Kind::traced, row_lengths, most.position() + Position{0.5, 0.5});
    data->table.emplace(std::move(cells));
    return StoredCells{std::move(data)};
}

StoredCells::Kind StoredCells::kind() const {
    return data_->kind;
}

const Crossings& StoredCells::crossings() const {
    return data_->crossings;
}

const CellTable& StoredCells::table() const {
    std::call_once(data_->has_table, [this] {
        if (kind() == Kind::organic) data_->table.emplace(organic_cells(width(), height()));
        if (kind() == Kind::woven)
            data_->table.emplace(woven_cells(width(), height(), crossings()));
    });
    return data_->table.value();
}

int StoredCells::width() const {
    return data_->width;
}

int StoredCells::height() const {
    return static_cast<int>(data_->row_starts.size()) - 1;
}

int StoredCells::row_length(int y) const {
    const auto row = static_cast<std::size_t>(y);
    return static_cast<int>(data_->row_starts.at(row) - data_->row_starts.at(row - 1));
}

Cell StoredCells::cell_count() const {
    return data_->row_starts.back();
}

Point StoredCells::point(Cell cell) const {
    const auto next_row = std::ranges::upper_bound(data_->row_starts, cell);
    return {static_cast<int>(cell - next_row[-1]) + 1,
            static_cast<int>(next_row - data_->row_starts.begin())};
}

std::optional<Cell> StoredCells::cell_at(Point point) const {
    if (point.y < 1 || point.y > height() || point.floor != 1) return {};
    if (point.x < 1 || point.x > row_length(point.y)) return {};
    return data_->row_starts[static_cast<std::size_t>(point.y - 1)] +
           static_cast<Cell>(point.x - 1);
}

Position StoredCells::extent() const {
    return data_->extent;
}

Bearing StoredCells::bearing(Cell /*cell*/, Direction direction) {
    return static_cast<Bearing>(eighth_of(bearing_at_top(direction))) * 45;
}

Direction StoredCells::direction_towards(Cell cell, Bearing arrow) const {
    const std::size_t eighth = quarter_of(arrow) * 2;
    for (const std::size_t aside : {0U, 1U, 7U}) {
        const Direction direction = compass_directions.at((eighth + aside) % 8);
        if (table().links(cell).towards(direction)) return direction;
    }
    return compass_directions.at(eighth);
}

std::array<CellOffset, 2> StoredCells::legs(Point from, Point to) const {
    using enum Direction;
    Point way{to.x - from.x, to.y - from.y};
    if (kind() == Kind::traced) {
        // Cells that are very close still lie one apart.
        const Position gap =
            centre(cell_at({to.x, to.y}).value()) - centre(cell_at({from.x, from.y}).value());
        const double longest = std::max(std::abs(gap.x), std::abs(gap.y));
        const Position cells = longest > 0 && longest < 1 ? gap * (1 / longest) : gap;
        way = {static_cast<int>(std::lround(cells.x)), static_cast<int>(std::lround(cells.y))};
    }
    return {CellOffset::along(way.x, right, left), CellOffset::along(way.y, down, up)};
}

Error StoredCells::outside_error(Point point) const {
    if (kind() == Kind::traced && point.y >= 1 && point.y <= height())
        return error_with(ErrorCode::outside_row, point.x, point.y, row_length(point.y));
    return error_with(ErrorCode::outside_maze, point.x, point.y, width(), height());
}

bool StoredCells::operator==(const StoredCells& other) const {
    return data_ == other.data_ ||
           (kind() == other.kind() && data_->row_starts == other.data_->row_starts &&
            crossings() == other.crossings() &&
            (kind() != Kind::traced || table().cells() == other.table().cells()));
}

}  // namespace smartmaze
