#include "tests/levels/level_plans.hpp"

namespace smartmaze::levels {
namespace {

using Set = std::vector<Piece>;

Set operator+(Set a, const Set& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Set several(std::size_t count, Piece piece) {
    Set set(count, piece);
    return set;
}

Set door(Mark mark) {
    return {{PieceKind::key, mark}, {PieceKind::door, mark}};
}
Set gates(Mark mark, std::size_t shut, std::size_t open) {
    return several(shut, {PieceKind::gate, mark}) +
           several(open, {.kind = PieceKind::gate, .mark = mark, .is_on = true});
}
Set lever(Mark mark, std::size_t shut, std::size_t open) {
    return Set{{PieceKind::lever, mark}} + gates(mark, shut, open);
}
Set plate(Mark mark) {
    return Set{{PieceKind::plate, mark}} + gates(mark, 1, 0);
}
Set portals(Mark mark) {
    return several(2, {PieceKind::portal, mark});
}
Set ice(std::size_t cells) {
    return several(cells, {PieceKind::ice});
}
Set slopes(std::size_t count) {
    return several(count, {PieceKind::slope});
}
Set snakes(std::size_t count) {
    return several(count, {PieceKind::snake});
}

Grid squares(int columns, int rows) {
    return *Grid::make(Shape::square, columns, rows);
}
Grid hexagons(int columns, int rows) {
    return *Grid::make(Shape::hexagon, columns, rows);
}
Grid rings(int count, int floors = 1) {
    return *Grid::make(Shape::circle, count, count, floors);
}

}  // namespace

std::vector<LevelPlan> level_plans() {
    using enum Mark;
    const Set minotaur{{PieceKind::minotaur}};
    // clang-format off
    return {
        // The Garden
        {squares(4, 2), 5, 1, 0, {}},
        {squares(5, 3), 9, 1, 0, {}},
        {squares(6, 3), 12, 2, 0, {}},
        {squares(7, 4), 19, 2, 0, {}},
        {squares(7, 4), 18, 2, 0, {}},
        {squares(8, 5), 21, 2, 1, {}},
        {squares(9, 5), 24, 3, 1, {}},
        {squares(9, 5), 27, 3, 2, {}},
        {squares(10, 6), 32, 3, 2, {}},
        {squares(12, 6), 38, 3, 3, {}},
        // The Castle
        {squares(4, 2), 7, 1, 0, door(sun)},
        {squares(5, 3), 12, 1, 0, door(moon)},
        {squares(5, 3), 16, 1, 0, door(sun) + door(moon)},
        {squares(6, 4), 21, 2, 0, door(heart) + door(leaf)},
        {squares(7, 4), 26, 2, 1, door(sun) + door(heart)},
        {squares(7, 4), 31, 2, 1, door(sun) + door(moon) + door(leaf)},
        {squares(8, 5), 36, 2, 1, door(moon) + door(heart) + door(leaf)},
        {squares(9, 5), 42, 3, 2, door(sun) + door(moon) + door(heart)},
        {squares(9, 5), 48, 3, 2, door(sun) + door(moon) + door(heart) + door(leaf)},
        {squares(11, 6), 58, 3, 3, door(sun) + door(moon) + door(heart) + door(leaf)},
        // The Glacier
        {squares(5, 2), 4, 1, 1, ice(3)},
        {squares(5, 3), 6, 1, 4, ice(8)},
        {squares(5, 3), 8, 1, 2, ice(3) + slopes(1)},
        {squares(6, 4), 10, 1, 8, ice(15)},
        {squares(6, 4), 13, 2, 7, ice(12) + slopes(2)},
        {squares(7, 4), 15, 2, 9, ice(16) + door(sun)},
        {squares(7, 5), 17, 2, 14, ice(25)},
        {squares(8, 5), 20, 2, 14, ice(24) + slopes(2) + door(moon)},
        {squares(9, 5), 23, 3, 17, ice(29) + slopes(1) + door(heart)},
        {squares(10, 6), 30, 3, 22, ice(38) + slopes(2) + door(sun) + door(leaf)},
        // The Hive
        {hexagons(4, 2), 6, 1, 0, lever(heart, 1, 0)},
        {hexagons(5, 3), 11, 1, 1, lever(moon, 1, 1)},
        {hexagons(5, 3), 14, 1, 1, lever(heart, 1, 0) + lever(leaf, 1, 0)},
        {hexagons(6, 4), 19, 2, 1, lever(moon, 2, 1)},
        {hexagons(6, 4), 23, 2, 2, lever(leaf, 1, 1) + door(sun)},
        {hexagons(7, 4), 27, 2, 2, lever(heart, 1, 1) + lever(moon, 1, 0)},
        {hexagons(7, 5), 31, 2, 3, lever(moon, 2, 1) + lever(leaf, 1, 0) + slopes(1)},
        {hexagons(8, 5), 36, 3, 3, lever(heart, 1, 1) + lever(moon, 1, 1) + door(sun)},
        {hexagons(9, 5), 42, 3, 3, lever(heart, 2, 1) + lever(leaf, 1, 1) + slopes(1) + ice(4)},
        {hexagons(10, 6), 50, 3, 4, lever(heart, 1, 1) + lever(moon, 1, 1) + lever(leaf, 1, 0) + door(sun)},
        // The Caves
        {squares(5, 2), 5, 1, 0, portals(moon)},
        {squares(6, 3), 9, 1, 0, portals(sun)},
        {squares(6, 3), 12, 1, 0, portals(moon) + portals(heart)},
        {squares(7, 4), 17, 2, 0, portals(leaf) + door(sun)},
        {squares(8, 4), 20, 2, 0, portals(sun) + portals(moon) + portals(heart)},
        {squares(8, 5), 24, 2, 1, portals(moon) + portals(leaf) + lever(heart, 1, 0)},
        {squares(9, 5), 27, 2, 1, portals(sun) + portals(heart) + slopes(1) + ice(4)},
        {squares(9, 5), 32, 3, 1, portals(moon) + portals(heart) + portals(leaf) + door(sun)},
        {squares(10, 6), 38, 3, 2, portals(sun) + portals(leaf) + lever(heart, 1, 1) + door(moon)},
        {squares(11, 6), 46, 3, 2, portals(moon) + portals(heart) + portals(leaf) + door(sun) + lever(sun, 1, 0)},
        // The Labyrinth
        {rings(3), 6, 1, 3, minotaur},
        {rings(3), 9, 1, 4, minotaur},
        {rings(3), 12, 1, 5, minotaur},
        {rings(4), 15, 1, 8, minotaur},
        {rings(3, 2), 17, 2, 7, minotaur},
        {rings(4), 20, 2, 9, minotaur + door(sun)},
        {rings(3, 2), 22, 2, 7, minotaur + lever(heart, 1, 0)},
        {rings(4), 26, 2, 9, minotaur + portals(moon) + slopes(1)},
        {rings(4, 2), 31, 3, 14, minotaur + door(leaf)},
        {rings(4, 2), 40, 3, 14, minotaur + door(sun) + lever(heart, 1, 0) + portals(moon)},
        // For two
        {squares(5, 2), 9, 1, 0, plate(sun) + plate(moon)},
        {squares(5, 3), 14, 1, 0, plate(heart) + plate(leaf)},
        {squares(5, 3), 13, 1, 2, plate(sun) + plate(moon) + snakes(1)},
        {squares(6, 4), 21, 2, 0, plate(sun) + plate(moon) + plate(heart)},
        {squares(7, 4), 22, 2, 4, plate(moon) + plate(leaf) + snakes(3)},
        {squares(7, 4), 27, 2, 1, plate(sun) + plate(heart) + door(moon)},
        {squares(8, 4), 28, 2, 5, plate(sun) + plate(moon) + plate(leaf) + snakes(4)},
        {squares(8, 5), 33, 2, 3, plate(sun) + plate(heart) + plate(leaf) + portals(moon)},
        {squares(9, 5), 38, 3, 7, plate(sun) + plate(moon) + plate(heart) + snakes(5)},
        {squares(9, 5), 46, 3, 5, plate(sun) + plate(moon) + plate(heart) + door(leaf) + snakes(4)},
    };
    // clang-format on
}

}  // namespace smartmaze::levels
