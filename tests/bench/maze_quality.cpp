#include <algorithm>
#include <cmath>
#include <cstdio>

#include "model/enum_names.hpp"
#include "model/generate/generate.hpp"
#include "model/solve/analysis.hpp"
#include "tests/bench/bench.hpp"

/// The figures of docs/algorithms.md.
namespace smartmaze::bench {
namespace {

class Mean {
public:
    void add(std::uint64_t count) {
        const auto value = static_cast<double>(count);
        ++samples_;
        sum_ += value;
        squares_ += value * value;
    }

    double value() const { return sum_ / samples_; }

    /// Half the 95% confidence interval.
    double margin() const {
        return 1.96 * std::sqrt((squares_ / samples_ - value() * value()) / (samples_ - 1));
    }

private:
    double samples_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

void measure_textures() {
    for (const std::string_view name : algorithm_names) {
        Mean dead_ends;
        Mean moves;
        for (Seed seed = 0; seed < 20; ++seed) {
            const Recipe recipe{*named<Algorithm>(name, algorithm_names), seed};
            const MazeStats figures = maze_stats(generate(sheet(100), recipe));
            dead_ends.add(figures.dead_ends);
            moves.add(*figures.shortest_moves);
        }
        std::printf("%-14s dead ends %4.1f%%  route %4.0f\n", std::string{name}.c_str(),
                    dead_ends.value() / 100, moves.value());
    }
}

void compare_roots() {
    for (const std::string_view name : {"advanced", "prim", "growing-tree"}) {
        for (const bool from_start : {false, true}) {
            Mean effort;
            Mean moves;
            for (Seed seed = 0; seed < 1000; ++seed) {
                Maze maze = sheet(50);
                if (from_start) std::swap(maze.start, maze.goals.front());
                maze = generate(maze, {*named<Algorithm>(name, algorithm_names), seed});
                if (from_start) std::swap(maze.start, maze.goals.front());
                effort.add(rate(maze)->effort);
                moves.add(solve(maze).size() - 1);
            }
            std::printf("%-12s from the %-5s  effort %4.0f ± %2.0f  route %3.0f\n",
                        std::string{name}.c_str(), from_start ? "start" : "goal", effort.value(),
                        effort.margin(), moves.value());
        }
    }
}

/// Every algorithm and level, at 50 by 50 or on as many cells in rings.
void time_difficulty() {
    for (const std::string_view shape_name : shape_names) {
        const Shape shape = *named<Shape>(shape_name, shape_names);
        const Maze blank = sheet(shape == Shape::circle ? 25 : 50, shape);
        int made = 0;
        int missed = 0;
        double total = 0;
        double longest = 0;
        for (const std::string_view name : algorithm_names) {
            for (int i = 0; i < 5 * hardest_level; ++i) {
                const Recipe recipe{*named<Algorithm>(name, algorithm_names), static_cast<Seed>(i),
                                    0, i % hardest_level + 1};
                if (check_recipe(blank.grid, recipe)) break;
                Maze maze = blank;
                const double seconds = cpu_seconds([&] { maze = generate(blank, recipe); });
                ++made;
                if (rate(maze)->level != recipe.difficulty) ++missed;
                total += seconds;
                longest = std::max(longest, seconds);
            }
        }
        std::printf("%-9s mean %5.3f s  longest %5.3f s  level missed in %d of %d\n",
                    std::string{shape_name}.c_str(), total / made, longest, missed, made);
    }
}

const Benchmark texture{"texture", measure_textures, Benchmark::Runs::when_named};
const Benchmark roots{"roots", compare_roots, Benchmark::Runs::when_named};
const Benchmark difficulty{"difficulty", time_difficulty, Benchmark::Runs::when_named};

}  // namespace
}  // namespace smartmaze::bench
