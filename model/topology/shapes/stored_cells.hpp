#pragma once

#include <memory>
#include "model/topology/shape_traits.hpp"
#include "model/topology/stored/cell_table.hpp"
#include "model/topology/stored/organic_cells.hpp"
#include "model/topology/stored/woven_cells.hpp"

namespace smartmaze {

/// Cells that are polygons with listed neighbours, where the other shapes work theirs out. Each
/// link is called by the nearest compass direction. Copies share the cells.
class StoredCells {
public:
    enum class Kind {
        organic,
        woven,   ///< Squares, of which some are bridges over tunnels.
        traced,  ///< From a picture's corridors. Its rows differ in length.
    };

    static constexpr Edge edges_per_cell = CellTable::edges_per_cell;
    static constexpr ShapeTraits traits{.name = "organic",
                                        .has_straight_rows = false,
                                        .least_columns = 2,
                                        .least_rows = 2,
                                        .pitch = {organic_pitch, organic_pitch},
                                        .wall_percent = 50,
                                        .door_width = 0.62};

    /// Organic ones. They are worked out when first needed, so a grid that only names a size is
    /// cheap.
    StoredCells(int width, int height);
    static std::optional<Error> check_size(std::int64_t width, std::int64_t height);

    /// For a size that can_weave(), and crossings that each can_be_bridge().
    static StoredCells woven(int width, int height, Crossings crossings);
    /// Nothing unless the cells are as StoredCell says, are all linked into one, and fill the rows.
    static std::optional<StoredCells> traced(std::vector<StoredCell> cells,
                                             const std::vector<int>& row_lengths);

    Kind kind() const;
    const Crossings& crossings() const;
    const CellTable& table() const;

    int width() const;
    int height() const;
    int row_length(int y) const;
    Cell cell_count() const;

    template <class Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        for (const Link link : table().links(cell)) visit(link);
    }

    Point point(Cell cell) const;
    std::optional<Cell> cell_at(Point point) const;
    Position extent() const;
    Position centre(Cell cell) const { return table().cells()[cell].centre.position(); }

    /// Whole eighths of a turn, so that no two links of a cell are ever told by the same word.
    static Bearing bearing(Cell cell, Direction direction);
    Direction direction_towards(Cell cell, Bearing arrow) const;
    static Direction facing_after(Cell /*from*/, Link link) { return link.direction; }
    static std::optional<Bearing> up_arrow_bearing(Cell /*cell*/) { return std::nullopt; }
    std::array<CellOffset, 2> legs(Point from, Point to) const;

    std::pair<Cell, Cell> default_ends() const { return {0, cell_count() - 1}; }
    Error outside_error(Point point) const;

    Sides sides(Cell cell) const { return table().sides(cell); }
    std::optional<Cell> cell_under(Position position) const { return table().cell_under(position); }
    void for_each_cell_in(Area area, const CellVisitor& visit) const {
        table().for_each_cell_in(area, visit);
    }

    bool operator==(const StoredCells& other) const;

private:
    struct Data;

    explicit StoredCells(std::shared_ptr<const Data> data) : data_{std::move(data)} {}

    std::shared_ptr<const Data> data_;
};

}  // namespace smartmaze
