#include "view/text/grid_text.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string size_of_floor(const Grid& grid) {
    switch (grid.shape()) {
    case Shape::hexagon: return tr("{0} by {1} hexagons", grid.width(), grid.height());
    case Shape::triangle: return tr("{0} by {1} triangles", grid.width(), grid.height());
    case Shape::circle: return tr("{0} rings", grid.height());
    case Shape::square: break;
    }
    return tr("{0} by {1}", grid.width(), grid.height());
}

}  // namespace

std::string describe_size(const Grid& grid) {
    return clauses({size_of_floor(grid), grid.floors() > 1 ? tr("{0} floors", grid.floors()) : ""});
}

std::string describe_place(const Grid& grid, Cell cell) {
    const Point point = grid.point(cell);
    std::string place = tr("Column {0}, row {1}.", point.x, point.y);
    if (grid.shape() == Shape::circle)
        place = point.y == 1
                    ? tr("Centre.")
                    : tr("Ring {0}, place {1} of {2}.", point.y, point.x, grid.row_length(point.y));
    return sentences({place, grid.floors() > 1 ? tr("Floor {0}.", point.floor) : ""});
}

std::string coordinates_of(const Grid& grid, Cell cell) {
    const Point point = grid.point(cell);
    return clauses({std::to_string(point.x), std::to_string(point.y),
                    grid.floors() > 1 ? tr("floor {0}", point.floor) : ""});
}

}  // namespace smartmaze
