#include "model/topology/stored/woven_cells.hpp"

namespace smartmaze {

bool can_be_bridge(Cell cell, int columns, int rows, const Crossings& crossings) {
    const auto width = static_cast<Cell>(columns);
    if (cell % width == 0 || cell % width == width - 1 || cell < width ||
        cell / width >= static_cast<Cell>(rows) - 1)
        return false;
    return std::ranges::none_of(std::array{cell, cell - 1, cell + 1, cell - width, cell + width},
                                [&](Cell other) { return crossings.contains(other); });
}

std::vector<StoredCell> woven_cells(int columns, int rows, const Crossings& crossings) {
    constexpr int unit = FixedPoint::per_cell_width;
    struct SquareSide {
        FixedPoint corner;
        FixedPoint step;
        Direction direction;
        BridgeAxis axis;
    };
    constexpr std::array<SquareSide, 4> square{
        {{{0, 0}, {0, -1}, Direction::up, BridgeAxis::down},
         {{1, 0}, {1, 0}, Direction::right, BridgeAxis::across},
         {{1, 1}, {0, 1}, Direction::down, BridgeAxis::down},
         {{0, 1}, {-1, 0}, Direction::left, BridgeAxis::across}}};

    std::vector<StoredCell> cells;
    for (int number = 0; number < columns * rows; ++number) {
        const int x = number % columns;
        const int y = number / columns;
        StoredCell& cell =
            cells.emplace_back(StoredCell{{x * unit + unit / 2, y * unit + unit / 2}});
        for (const SquareSide& each : square) {
            StoredSide& side = cell.sides.emplace_back(
                StoredSide{{(x + each.corner.x) * unit, (y + each.corner.y) * unit}});
            const FixedPoint next{x + each.step.x, y + each.step.y};
            if (next.x < 0 || next.y < 0 || next.x == columns || next.y == rows) continue;

            const auto is_crosswise = [&](int other) {
                const auto bridge = crossings.find(static_cast<Cell>(other));
                return bridge != crossings.end() && bridge->second != each.axis;
            };
            const int step = each.step.y * columns + each.step.x;
            side.neighbour =
                static_cast<Cell>(number + step * (is_crosswise(number + step) ? 2 : 1));
            if (!is_crosswise(number)) side.direction = each.direction;
        }
    }
    return cells;
}

}  // namespace smartmaze
