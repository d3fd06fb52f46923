// Searches for the levels of the Adventure, as docs/adventure.md describes. It is for new levels
// only.

#include <cmath>
#include <fstream>
#include <iostream>
#include "model/adventure/world.hpp"
#include "model/formats/json/smaze.hpp"
#include "tests/levels/level_rating.hpp"

namespace smartmaze::levels {
namespace {

/// Improves a random maze by simulated annealing.
class LevelSearch {
public:
    LevelSearch(const LevelPlan& plan, int level, Seed seed)
        : plan_{plan}, level_{level}, random_{seed} {}

    std::pair<double, Maze> run(int rounds) {
        Maze maze = first_maze();
        double rating = rate_level(maze, plan_, level_, -1e9);
        std::pair best{rating, maze};
        for (int round = 0; round < rounds;) {
            Maze next = maze;
            for (auto changes = 1 + random_.below(3); changes > 0; --changes) change(next);
            if (next == maze || !is_well_formed(next, plan_)) continue;

            const double temperature = 0.3 + 4 * (1 - static_cast<double>(++round) / rounds);
            const double to_beat =
                rating + temperature * std::log((random_.below(1000) + 1) / 1000.0);
            const double next_rating = rate_level(next, plan_, level_, to_beat);
            if (next_rating < to_beat) continue;

            maze = std::move(next);
            rating = next_rating;
            if (rating > best.first) best = {rating, maze};
        }
        return best;
    }

    /// Each lies a short detour away, and all can be fetched in one run. Fewer if there is no room.
    std::vector<Ball> place_balls(const Maze& maze) {
        std::vector<Ball> balls;
        std::vector<Cell> cells;
        std::size_t par = PuzzleSolver{maze}.fewest_moves().value();
        while (balls.size() < plan_.balls) {
            std::optional<std::tuple<double, Cell, std::size_t>> best;
            for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
                if (!suits(maze, cell, {PieceKind::ice}) || maze.pieces.contains(cell) ||
                    std::ranges::count(cells, cell) > 0)
                    continue;
                cells.push_back(cell);
                const auto moves = PuzzleSolver{maze, cells}.fewest_moves();
                cells.pop_back();
                if (!moves) continue;

                const double wanted = place_in_world(level_) < 3 ? 2 : 5;
                const double rating =
                    (maze.is_dead_end(cell) ? 1.5 : 0) + random_.below(100) / 100.0 -
                    std::abs(static_cast<double>(*moves - par) - wanted) - (*moves == par ? 2 : 0);
                best = std::max(best, std::optional{std::tuple{rating, cell, *moves}});
            }
            if (!best) break;

            const auto [rating, cell, moves] = *best;
            balls.push_back(
                {cell, std::min((moves - std::exchange(par, moves)) / 2, Ball::longest_detour)});
            cells.push_back(cell);
        }
        return balls;
    }

private:
    Cell any_cell() { return random_.below(plan_.grid.cell_count()); }

    bool place(Maze& maze, Piece piece) {
        for (int tries = 0; tries < 60; ++tries) {
            const Cell cell = any_cell();
            const Links links = maze.grid.links(cell);
            if (piece.kind == PieceKind::slope)
                piece.downhill = links[random_.below(links.size())].direction;
            if (suits(maze, cell, piece) && maze.pieces.emplace(cell, piece).second) return true;
        }
        return false;
    }

    Maze first_maze() {
        for (;;) {
            Maze maze = generate(Maze{plan_.grid}, {Algorithm::growing_tree, random_.next()});
            for (std::size_t i = 0; i < plan_.loops; ++i) maze.passages.insert(any_link().edge);
            if (std::ranges::all_of(plan_.pieces,
                                    [&](Piece piece) { return place(maze, piece); }) &&
                is_well_formed(maze, plan_))
                return maze;
        }
    }

    Link any_link() {
        const Links links = plan_.grid.links(any_cell());
        return links[random_.below(links.size())];
    }

    void change(Maze& maze) {
        const auto choice = random_.below(20);
        if (choice < 8 && !maze.pieces.empty()) {
            const auto chosen = std::next(maze.pieces.begin(), random_.below(maze.pieces.size()));
            if (place(maze, chosen->second)) maze.pieces.erase(chosen);
        } else if (choice < 18 || maze.grid.shape() == Shape::circle) {
            const Edge edge = any_link().edge;
            maze.passages.set(edge, !maze.passages.contains(edge));
        } else if (const Cell cell = any_cell(); choice == 18) {
            if (maze.grid.point(cell).x == 1) maze.start = cell;
        } else if (maze.exits(cell).size() == 1) {
            maze.goals = {cell};
        }
    }

    const LevelPlan& plan_;
    int level_;
    Random random_;
};

bool find_level(int level, int seeds, const std::string& folder) {
    constexpr int rounds = 4000;
    const LevelPlan plan = level_plans().at(static_cast<std::size_t>(level - 1));
    const auto search = [&](int seed) {
        return LevelSearch{plan, level, static_cast<Seed>(level * 1000 + seed)};
    };

    auto best = search(0).run(rounds);
    for (int seed = 1; seed < seeds; ++seed)
        best = std::ranges::max(best, search(seed).run(rounds), {}, &decltype(best)::first);

    const Maze& maze = best.second;
    const auto moves = PuzzleSolver{maze}.fewest_moves();
    std::cout << "level " << level << ": rating " << best.first << ", " << moves.value_or(0)
              << " moves for " << plan.moves << std::endl;
    if (!moves) return false;

    const RunSetup setup{maze.goals.front(), {Mode::adventure, level}, search(0).place_balls(maze)};
    std::ofstream file{folder + "/level-" + std::to_string(level) + ".smaze"};
    return (file << write_smaze(Document{maze, setup}) << std::flush).good();
}

}  // namespace
}  // namespace smartmaze::levels

int main(int count, char** values) {
    using namespace smartmaze;
    const std::vector<std::string> arguments(values + 1, values + count);
    if (arguments.size() < 3) {
        std::cerr << "Usage: smartmaze-find-levels FOLDER SEEDS LEVEL...\n";
        return 2;
    }
    try {
        for (const std::string& level : std::span{arguments}.subspan(2)) {
            if (!levels::find_level(std::stoi(level), std::stoi(arguments[1]), arguments[0]))
                return 1;
        }
    } catch (const std::exception& thrown) {
        std::cerr << thrown.what() << '\n';
        return 1;
    }
}
