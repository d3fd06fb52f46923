#include "model/generate/puzzles.hpp"

#include <algorithm>
#include "model/solve/flood_fill.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {
namespace {

class PuzzlePlacer {
public:
    PuzzlePlacer(Maze& maze, Random& random, Progress& progress)
        : maze_{maze}, random_{random}, progress_{progress}, route_{solve(maze, progress)} {}

    void place_all() {
        const std::size_t barriers =
            std::clamp<std::size_t>(route_.size() / 14, 1, mark_names.size());
        std::size_t last_barrier = 0;
        for (std::size_t i = 0; i < barriers; ++i) {
            const std::size_t wanted = route_.size() * (i + 1) / (barriers + 1);
            last_barrier = place_barrier(std::max(wanted, last_barrier + 1), static_cast<Mark>(i))
                               .value_or(last_barrier);
        }
        place_slope(last_barrier + 1);
        place_ice();
    }

private:
    bool is_free(Cell cell, std::size_t exits) const {
        const Links ways = maze_.exits(cell);
        return ways.size() == exits && std::ranges::none_of(ways, is_stairs, &Link::direction) &&
               cell != maze_.start && !maze_.is_goal(cell) && !maze_.pieces.contains(cell);
    }

    Direction way_on_from(std::size_t index) const {
        return maze_.exits(route_[index]).to(route_[index + 1]).value().direction;
    }

    /// The free dead ends that can be reached without the route from this index on, the farthest
    /// last.
    std::vector<Cell> dead_ends_before(std::size_t index) const {
        BitSet reached{maze_.grid.cell_count(), progress_};
        for (const Cell cell : std::span{route_}.subspan(index)) reached.insert(cell);
        for (const Cell goal : maze_.goals) reached.insert(goal);

        const auto before = std::span{route_}.first(index);
        std::vector<Cell> ends;
        for_each_frontier(
            maze_.grid, {before.begin(), before.end()}, reached, progress_,
            [&](Link link) { return maze_.is_open(link); },
            [&](const std::vector<Cell>& frontier) {
                std::ranges::copy_if(frontier, std::back_inserter(ends),
                                     [&](Cell cell) { return is_free(cell, 1); });
            });
        return ends;
    }

    Cell take_one_of_the_farther(std::vector<Cell>& cells) {
        const auto chosen = cells.end() - 1 - random_.below((cells.size() + 1) / 2);
        const Cell cell = *chosen;
        cells.erase(chosen);
        return cell;
    }

    /// At the first cell of the route from this index on that suits it. It returns that cell's
    /// index.
    std::optional<std::size_t> place_barrier(std::size_t index, Mark mark) {
        constexpr int most_tries = 4;
        for (int tries = 0; index + 1 < route_.size() && tries < most_tries; ++index) {
            if (!is_free(route_[index], 2)) continue;
            std::vector<Cell> ends = dead_ends_before(index);
            if (ends.empty()) {
                ++tries;
                index += (route_.size() - index) / 4;
                continue;
            }

            const bool is_gate = mark != Mark::sun && random_.one_in(2);
            maze_.pieces[route_[index]] = {is_gate ? PieceKind::gate : PieceKind::door, mark};
            maze_.pieces[take_one_of_the_farther(ends)] = {
                is_gate ? PieceKind::lever : PieceKind::key, mark};
            if (mark == Mark::moon && ends.size() >= 2) {
                maze_.pieces[take_one_of_the_farther(ends)] = {PieceKind::portal, mark};
                maze_.pieces[ends.front()] = {PieceKind::portal, mark};
            }
            return index;
        }
        return std::nullopt;
    }

    /// After the last barrier, so that it cuts nobody off from a key.
    void place_slope(std::size_t index) {
        while (index + 1 < route_.size() && !is_free(route_[index], 2)) ++index;
        if (index + 1 < route_.size() && !maze_.pieces.empty())
            maze_.pieces[route_[index]] = {.kind = PieceKind::slope,
                                           .downhill = way_on_from(index)};
    }

    /// In straight corridors of the route, where a slide passes no turning.
    void place_ice() {
        constexpr std::size_t most_pieces = 60;
        const auto is_straight = [&](std::size_t index) {
            return is_free(route_[index], 2) && way_on_from(index - 1) == way_on_from(index);
        };
        for (std::size_t i = 1; i + 2 < route_.size() && maze_.pieces.size() < most_pieces; ++i) {
            progress_.check();
            if (!is_straight(i) || !is_straight(i + 1) || !random_.one_in(2)) continue;
            for (; i + 1 < route_.size() && is_straight(i) && maze_.pieces.size() < most_pieces;
                 ++i)
                maze_.pieces[route_[i]] = {PieceKind::ice};
        }
    }

    Maze& maze_;
    Random& random_;
    Progress& progress_;
    const Route route_;
};

}  // namespace

void add_puzzles(Maze& maze, Random& random, Progress& progress) {
    PuzzlePlacer{maze, random, progress}.place_all();
}

}  // namespace smartmaze
