#include "model/topology/stored/organic_cells.hpp"

#include "model/random.hpp"
#include "model/topology/stored/voronoi_cells.hpp"

namespace smartmaze {

namespace {

constexpr int lattice_pitch = static_cast<int>(organic_pitch * FixedPoint::per_cell_width);

/// A lattice whose points are moved at random: first the cells', then two rings round them.
std::vector<FixedPoint> scattered_sites(int columns, int rows, Random& random) {
    constexpr std::array play_by_ring{lattice_pitch * 45 / 100, lattice_pitch * 20 / 100, 0};
    std::vector<FixedPoint> sites;
    for (int ring = 0; const int play : play_by_ring) {
        const auto moved = [&](int line) {
            return (line + 1) * lattice_pitch - play +
                   static_cast<int>(random.below(static_cast<std::uint64_t>(play) * 2 + 1));
        };
        for (int y = -ring; y < rows + ring; ++y) {
            for (int x = -ring; x < columns + ring; ++x) {
                if (std::max({0, -x, -y, x - columns + 1, y - rows + 1}) == ring)
                    sites.push_back({moved(x), moved(y)});
            }
        }
        ++ring;
    }
    return sites;
}

FixedPoint centroid_of(const StoredCell& cell) {
    const FixedPoint origin = cell.centre;
    std::int64_t twice_area = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (std::size_t side = 0; side < cell.sides.size(); ++side) {
        const FixedPoint a = cell.sides[side].corner;
        const FixedPoint b = cell.end_of(side);
        const int weight =
            (a.x - origin.x) * (b.y - origin.y) - (b.x - origin.x) * (a.y - origin.y);
        twice_area += weight;
        x += std::int64_t{weight} * (a.x + b.x - 2 * origin.x);
        y += std::int64_t{weight} * (a.y + b.y - 2 * origin.y);
    }
    if (twice_area == 0) return origin;
    return {origin.x + static_cast<int>(x / (3 * twice_area)),
            origin.y + static_cast<int>(y / (3 * twice_area))};
}

/// The border bulges outward. Other sides bend either way, unless they are very short.
void bend_sides(std::vector<StoredCell>& cells, Random& random) {
    constexpr std::int64_t shortest_bent = FixedPoint::per_cell_width / 4;
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        for (std::size_t i = 0; i < cells[cell].sides.size(); ++i) {
            StoredSide& side = cells[cell].sides[i];
            if (side.corner.squared_distance_to(cells[cell].end_of(i)) <
                    shortest_bent * shortest_bent ||
                side.neighbour.value_or(cell) < cell)
                continue;

            side.bend = 25 + static_cast<int>(random.below(30));
            if (!side.neighbour) continue;
            if (random.one_in(2)) side.bend = -side.bend;
            for (StoredSide& back : cells[*side.neighbour].sides) {
                if (back.neighbour == cell) back.bend = -side.bend;
            }
        }
    }
}

}  // namespace

std::vector<StoredCell> organic_cells(int columns, int rows) {
    constexpr int relaxations = 2;
    const auto count = static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);

    Random random{static_cast<Seed>(columns) << 32 | static_cast<Seed>(rows)};
    std::vector<FixedPoint> sites = scattered_sites(columns, rows, random);
    for (int round = 0; round < relaxations; ++round)
        std::ranges::transform(voronoi_cells(sites, count), sites.begin(), centroid_of);

    std::vector<StoredCell> cells = voronoi_cells(sites, count);
    link_wide_sides(cells);
    bend_sides(cells, random);
    return cells;
}

}  // namespace smartmaze
