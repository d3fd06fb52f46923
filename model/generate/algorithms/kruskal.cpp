#include <numeric>
#include <span>

#include "model/disjoint_sets.hpp"
#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {
namespace {

struct Wall {
    std::uint16_t weight;
    Edge edge;
    Cell one_side;
    Cell other_side;
};

using Counts = std::array<Edge, 256>;

/// Copies the walls in the order of a digit, given how many have each.
template <class Digit>
void distribute(std::span<const Wall> from, std::span<Wall> to, Digit digit, Counts places,
                const Progress& progress) {
    std::exclusive_scan(places.begin(), places.end(), places.begin(), Edge{0});
    for (const Wall& wall : from) {
        progress.check();
        to[places[digit(wall)]++] = wall;
    }
}

/// A radix sort. Walls of one weight keep their order, so every band breaks a tie the same way.
void sort_by_weight(std::vector<Wall>& walls, std::vector<Wall>& spare, const Progress& progress) {
    spare.resize(walls.size());
    const auto low = [](const Wall& wall) { return wall.weight % 256U; };
    const auto high = [](const Wall& wall) { return wall.weight / 256U; };
    Counts lows{};
    Counts highs{};
    for (const Wall& wall : walls) {
        ++lows[low(wall)];
        ++highs[high(wall)];
    }
    distribute(walls, spare, low, lows, progress);
    distribute(spare, walls, high, highs, progress);
}

/// Cells that are worked on together, few enough to stay in the cache.
struct Band {
    Cell behind = 0;  ///< The first cell that the band's walls can touch.
    Cell first = 0;
    Cell boundary = 0;  ///< The first cell that a later band's walls can touch.
    Cell end = 0;
};

/// Appends the walls between the band's cells and earlier ones, and returns the band's boundary.
template <Topology T>
[[gnu::flatten, gnu::noinline]] Cell weigh_walls(const T shape, const CarveInput& input,
                                                 bool has_outline, const Band band,
                                                 FastRandom& random, std::vector<Wall>& walls) {
    const auto is_cut = [&](Cell cell) { return has_outline && input.cut.contains(cell); };
    Cell boundary = band.end;
    for (Cell cell = band.first; cell < band.end; ++cell) {
        input.progress.check();
        if (is_cut(cell)) continue;
        shape.for_each_link(cell, [&](Link link) {
            if (link.to >= band.end) boundary = std::min(boundary, cell);
            if (link.to > cell || is_cut(link.to)) return;
            const auto weight = static_cast<std::uint16_t>(random.below(1 << 16));
            walls.push_back({weight, link.edge, link.to, cell});
        });
    }
    return boundary;
}

/// Opens, lightest first, each wall between two regions. If both regions reach the boundary, a
/// later band may still join them by lighter walls, so that wall is kept for the next band.
template <bool is_observed>
[[gnu::noinline]] void open_walls(const Band band, std::vector<Wall>& walls, BitSet& passages,
                                  const CarveInput& input) {
    const Progress& progress = input.progress;
    DisjointSets regions{band.end - band.behind, progress};
    std::size_t undecided = 0;
    for (Wall wall : walls) {
        progress.check();
        const Cell one = regions.find(wall.one_side - band.behind);
        const Cell other = regions.find(wall.other_side - band.behind);
        const bool parts = regions.join_roots(one, other);
        const bool is_inland = band.behind + std::min(one, other) < band.boundary;
        passages.insert_if(parts & is_inland, wall.edge);
        if constexpr (is_observed)
            input.observer->on(parts ? CarveEvent::merge : CarveEvent::reject, wall.other_side,
                               wall.edge);

        walls[undecided] = {wall.weight, wall.edge, band.behind + one, band.behind + other};
        undecided += static_cast<std::size_t>(parts & !is_inland);
    }
    walls.resize(undecided);
}

}  // namespace

/// The minimum spanning tree of random weights. Taking it a few rows at a time gives the very tree
/// that sorting all the walls would, in a fraction of the memory.
BitSet carve_kruskal(const CarveInput& input) {
    constexpr Cell rows_in_band = 4;
    const Cell count = input.grid.cell_count();
    // An observer is shown all the walls in one band, in the order of their weights.
    const bool is_observed = input.observer != nullptr;
    const Cell size =
        is_observed ? count
                    : std::max(static_cast<Cell>(input.grid.width()), Cell{256}) * rows_in_band;
    const bool has_outline = !input.cut.empty();

    BitSet passages{input.grid.edge_count(), input.progress};
    FastRandom random{input.seed};
    std::vector<Wall> walls;
    std::vector<Wall> spare;
    for (Band band; band.end < count;) {
        band = {
            .behind = band.boundary, .first = band.end, .end = std::min(band.end + size, count)};
        const auto weigh = [&](const auto& shape) {
            return weigh_walls(shape, input, has_outline, band, random, walls);
        };
        band.boundary = std::visit(weigh, input.grid.floor_shape());
        sort_by_weight(walls, spare, input.progress);
        (is_observed ? open_walls<true> : open_walls<false>)(band, walls, passages, input);
        input.progress.advance(band.end - band.first);
    }
    return passages;
}

}  // namespace smartmaze::carving
