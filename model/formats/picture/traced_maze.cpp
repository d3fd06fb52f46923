#include "model/formats/picture/traced_maze.hpp"

#include <numeric>
#include <set>
#include "model/disjoint_sets.hpp"
#include "model/limits.hpp"
#include "model/topology/stored/voronoi_cells.hpp"

namespace smartmaze {

namespace {

using Passage = std::pair<Cell, Cell>;

/// Keeps the listed places, in that order, with the passages between them.
CorridorGraph reordered(const CorridorGraph& graph, const std::vector<Cell>& order) {
    std::vector<std::optional<Cell>> new_index(graph.places.size());
    CorridorGraph kept;
    for (const Cell old : order) {
        new_index[old] = static_cast<Cell>(kept.places.size());
        kept.places.push_back(graph.places[old]);
    }
    for (const auto& [from, to] : graph.passages) {
        const auto a = new_index[from];
        const auto b = new_index[to];
        if (a && b) kept.passages.emplace_back(*a, *b);
    }
    return kept;
}

int row_of(Position place) {
    return static_cast<int>(place.y);
}

CorridorGraph in_rows(const CorridorGraph& graph) {
    std::vector<Cell> order(graph.places.size());
    std::iota(order.begin(), order.end(), Cell{0});
    std::ranges::stable_sort(order, {}, [&](Cell i) {
        return std::pair{row_of(graph.places[i]), graph.places[i].x};
    });
    return reordered(graph, order);
}

std::vector<int> row_lengths_of(const std::vector<Position>& places) {
    std::vector<int> lengths;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (i == 0 || row_of(places[i]) != row_of(places[i - 1])) lengths.push_back(0);
        ++lengths.back();
    }
    return lengths;
}

/// The places, and after them a site wherever a neighbouring corridor could be and is not. Those
/// give the maze its border.
std::vector<FixedPoint> sites_for(const std::vector<Position>& places) {
    constexpr int tries_round = 24;
    std::map<std::pair<int, int>, std::vector<Position>> by_square;
    std::vector<FixedPoint> sites;
    const auto add = [&](Position site) {
        by_square[{static_cast<int>(site.x), static_cast<int>(site.y)}].push_back(site);
        sites.push_back(FixedPoint::nearest_to(site));
    };
    const auto has_room = [&](Position site) {
        const auto is_near = [&](Position other) { return length_of(other - site) < 0.95; };
        for (int i = 0; i < 9; ++i) {
            const auto square = by_square.find(
                {static_cast<int>(site.x) + i % 3 - 1, static_cast<int>(site.y) + i / 3 - 1});
            if (square != by_square.end() && std::ranges::any_of(square->second, is_near))
                return false;
        }
        return true;
    };

    std::ranges::for_each(places, add);
    for (const Position place : places) {
        for (int i = 0; i < tries_round; ++i) {
            const Position site = place + unit_towards(360.0 * i / tries_round);
            if (has_room(site)) add(site);
        }
    }
    return sites;
}

/// Returns the passages that found no room.
std::vector<Passage> link_passages(std::vector<StoredCell>& cells, std::vector<Passage> passages,
                                   int narrowest_door) {
    for (const int tolerance : {20, 40, 70}) {
        std::erase_if(passages, [&](Passage passage) {
            return link_cells(cells, passage.first, passage.second, narrowest_door, tolerance);
        });
    }
    return passages;
}

/// A place half way along a passage pushes back the cells that crowd it.
void halve(CorridorGraph& graph, const std::vector<Passage>& crowded) {
    const std::set<Passage> halved{crowded.begin(), crowded.end()};
    std::erase_if(graph.passages, [&](Passage passage) { return halved.contains(passage); });
    for (const auto& [from, to] : halved) {
        const auto middle = static_cast<Cell>(graph.places.size());
        graph.places.push_back((graph.places[from] + graph.places[to]) * 0.5);
        graph.passages.insert(graph.passages.end(), {{from, middle}, {middle, to}});
    }
}

std::vector<Cell> largest_linked_part(const std::vector<StoredCell>& cells) {
    DisjointSets parts{static_cast<Cell>(cells.size()), Progress::none()};
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        for (const StoredSide& side : cells[cell].sides) {
            if (side.direction) parts.join(cell, side.neighbour.value());
        }
    }
    std::map<Cell, std::vector<Cell>> members;
    for (Cell cell = 0; cell < cells.size(); ++cell) members[parts.find(cell)].push_back(cell);
    return std::ranges::max_element(members, {},
                                    [](const auto& part) { return part.second.size(); })
        ->second;
}

}  // namespace

Result<TracedMaze> maze_from_corridors(CorridorGraph graph, Progress& progress) {
    constexpr int most_rounds = 7;
    constexpr int rounds_that_halve = 3;
    const Error too_fine = error_with(ErrorCode::too_fine_to_trace, limits::stored_cells);
    if (std::ssize(graph.places) > limits::stored_cells) return too_fine;

    bool is_whole = true;
    for (int round = 0; round < most_rounds && graph.places.size() > 2; ++round) {
        progress.check();
        graph = in_rows(graph);
        std::vector<StoredCell> cells = voronoi_cells(sites_for(graph.places), graph.places.size());
        const auto crowded = link_passages(cells, graph.passages,
                                           FixedPoint::per_cell_width / (round == 0 ? 4 : 16));
        if (!crowded.empty() && round < rounds_that_halve) {
            halve(graph, crowded);
            continue;
        }

        link_wide_sides(cells);
        is_whole &= crowded.empty();
        if (const auto part = largest_linked_part(cells); part.size() < cells.size()) {
            graph = reordered(graph, part);
            is_whole = false;
            continue;
        }

        const auto shape = StoredCells::traced(std::move(cells), row_lengths_of(graph.places));
        if (!shape) break;
        Maze maze{*Grid::make(*shape, 1)};
        for (const auto& [from, to] : graph.passages) {
            if (const auto link = maze.grid.links(from).to(to)) maze.passages.insert(link->edge);
        }
        return TracedMaze{std::move(maze), is_whole};
    }
    return Error{ErrorCode::no_grid};
}

}  // namespace smartmaze
