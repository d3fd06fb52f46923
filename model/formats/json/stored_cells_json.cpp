#include "model/formats/json/stored_cells_json.hpp"

#include "model/formats/json/maze_json.hpp"
#include "model/generate/weave.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::json {

namespace {

/// The centre, then each side: its corner, any neighbour, and any eighth of a turn to that.
std::string text_of(const StoredCell& cell) {
    const auto pair = [](FixedPoint point) {
        return std::to_string(point.x) + ',' + std::to_string(point.y);
    };
    std::string text = pair(cell.centre);
    for (const StoredSide& side : cell.sides) {
        text += ' ' + pair(side.corner);
        if (side.neighbour) text += ',' + std::to_string(*side.neighbour);
        if (side.direction)
            text += ',' + std::to_string(eighth_of(bearing_at_top(*side.direction)));
    }
    return text;
}

StoredSide side_from(std::string_view text, const Field& field) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ",")) {
        const auto number = parse_number<int>(part);
        if (!number || *number < 0 || numbers.size() == 4) field.fail({ErrorCode::bad_value});
        numbers.push_back(*number);
    }
    if (numbers.size() < 2 || (numbers.size() == 4 && numbers[3] >= 8))
        field.fail({ErrorCode::bad_value});

    StoredSide side{{numbers[0], numbers[1]}};
    if (numbers.size() > 2) side.neighbour = static_cast<Cell>(numbers[2]);
    if (numbers.size() > 3)
        side.direction = compass_directions.at(static_cast<std::size_t>(numbers[3]));
    return side;
}

StoredCell stored_cell_from(const Field& field) {
    constexpr std::size_t longest_text = 400;
    if (field.text().size() > longest_text) field.fail({ErrorCode::bad_value});
    const auto parts = split(field.text(), " ");
    if (parts.empty()) field.fail({ErrorCode::bad_value});

    StoredCell cell{side_from(parts.front(), field).corner};
    for (std::size_t i = 1; i < parts.size(); ++i) cell.sides.push_back(side_from(parts[i], field));
    return cell;
}

/// The rows of walls tell how long each row is.
StoredCells traced_cells_from(const Grid& plain, const Field& maze) {
    const Field walls = maze["walls"];
    const Field list = maze["cells"];
    if (list.size() > plain.cells_per_floor()) list.fail({ErrorCode::bad_value});

    std::vector<int> row_lengths;
    for (std::size_t y = 0; y < static_cast<std::size_t>(plain.height()) && y < walls.size(); ++y)
        row_lengths.push_back(static_cast<int>(walls.at(y).text().size()));
    std::vector<StoredCell> cells;
    for (std::size_t i = 0; i < list.size(); ++i) cells.push_back(stored_cell_from(list.at(i)));

    auto traced = StoredCells::traced(std::move(cells), row_lengths);
    if (!traced) list.fail({ErrorCode::bad_value});
    return *std::move(traced);
}

StoredCells woven_cells_from(const Grid& plain, const Field& list) {
    if (!can_weave(plain)) list.fail(error_with(ErrorCode::cannot_weave, limits::stored_cells));

    Crossings crossings;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Field crossing = list.at(i);
        const auto cell = plain.cell_at(crossing["at"].point());
        if (!cell || !can_be_bridge(*cell, plain.width(), plain.height(), crossings))
            crossing.fail({ErrorCode::bad_value});
        crossings.emplace(*cell, crossing["bridge"].choice<BridgeAxis>(bridge_axis_names));
    }
    return StoredCells::woven(plain.width(), plain.height(), std::move(crossings));
}

}  // namespace

void write_stored_cells(const Grid& grid, Object& maze) {
    if (grid.is_woven()) {
        Array& list = maze["crossings"].emplace_array();
        for (const auto& [cell, axis] : grid.crossings())
            list.push_back(
                Object{{"at", to_json(cell, grid)}, {"bridge", name_of(axis, bridge_axis_names)}});
    }
    if (grid.is_traced()) {
        Array& list = maze["cells"].emplace_array();
        for (const StoredCell& cell : grid.stored_cells()->table().cells())
            list.emplace_back(text_of(cell));
    }
}

Grid with_stored_cells(const Grid& plain, const Field& maze) {
    if (maze["shape"].text() == traced_shape_name)
        return maze.accept(Grid::make(traced_cells_from(plain, maze), plain.floors()));
    const auto crossings = maze.find("crossings");
    return crossings ? maze.accept(Grid::make(woven_cells_from(plain, *crossings), 1)) : plain;
}

}  // namespace smartmaze::json
