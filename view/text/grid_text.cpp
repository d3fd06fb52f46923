#include "view/text/grid_text.hpp"

#include "model/enum_names.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string place_in_rows(const Grid& /*grid*/, Point point) {
    return tr("Column {0}, row {1}.", point.x, point.y);
}

std::string place_in_rings(const Grid& grid, Point point) {
    if (point.y == 1) return tr("Centre.");
    return tr("Ring {0}, place {1} of {2}.", point.y, point.x, grid.row_length(point.y));
}

std::string place_in_uneven_rows(const Grid& grid, Point point) {
    return tr("Row {0}, place {1} of {2}.", point.y, point.x, grid.row_length(point.y));
}

struct ShapeWords {
    Shape id;
    const char* name;
    const char* size;  ///< Of the nominal width and the height.
    std::string (*place)(const Grid&, Point) = place_in_rows;
    const char* arrows = nullptr;  ///< What they mean, if they turn with the maze.
};

constexpr auto shape_words = std::to_array<ShapeWords>({
    {Shape::square, phrase("Square"), phrase("{0} by {1}")},
    {Shape::hexagon, phrase("Hexagon"), phrase("{0} by {1} hexagons")},
    {Shape::triangle, phrase("Triangle"), phrase("{0} by {1} triangles")},
    {Shape::circle, phrase("Circle"), phrase("{0} rings"), place_in_rings,
     phrase("Up is outward, Down inward, Right clockwise and Left "
            "anticlockwise.")},
    {Shape::organic, phrase("Organic"), phrase("{0} by {1} organic cells")},
});
static_assert(is_in_order(shape_words) && shape_words.size() == shape_names.size());

const ShapeWords& words_of(Shape shape) {
    return shape_words.at(static_cast<std::size_t>(shape));
}

}  // namespace

std::string shape_name(Shape shape) {
    return tr(words_of(shape).name);
}

std::string describe_arrows(Shape shape) {
    return words_of(shape).arrows != nullptr ? tr(words_of(shape).arrows) : "";
}

std::string describe_size(const Grid& grid) {
    const std::size_t crossings = grid.crossings().size();
    return clauses({grid.is_traced()
                        ? tr("{0} cells from a picture", grid.cells_per_floor())
                        : tr(words_of(grid.shape()).size, grid.nominal_width(), grid.height()),
                    crossings > 0 ? tr_count("{0} bridge", "{0} bridges", crossings) : "",
                    grid.floors() > 1 ? tr("{0} floors", grid.floors()) : ""});
}

std::string describe_place(const Grid& grid, Cell cell) {
    const Point point = grid.point(cell);
    return sentences(
        {(grid.is_traced() ? place_in_uneven_rows : words_of(grid.shape()).place)(grid, point),
         grid.floors() > 1 ? tr("Floor {0}.", point.floor) : ""});
}

std::string coordinates_of(const Grid& grid, Cell cell) {
    const Point point = grid.point(cell);
    return clauses({std::to_string(point.x), std::to_string(point.y),
                    grid.floors() > 1 ? tr("floor {0}", point.floor) : ""});
}

}  // namespace smartmaze
