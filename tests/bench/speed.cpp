#include <algorithm>
#include <cmath>
#include <cstdio>

#include "model/generate/generate.hpp"
#include "model/names.hpp"
#include "model/solve/route.hpp"
#include "model/solve/survey.hpp"
#include "tests/bench/bench.hpp"

/// The generators and the solver, beside Daedalus.
namespace smartmaze::bench {
namespace {

struct Pair {
    Algorithm ours;
    const char* theirs;
    double dead_end_percent;  ///< What sound random numbers give.
    Seed seeds = 1;           ///< More where the work depends on luck.
};

constexpr std::array<Pair, 5> pairs{{
    {Algorithm::advanced, "Recursive", 10.0},
    {Algorithm::kruskal, "Kruskal", 30.5},
    {Algorithm::prim, "Prim", 35.7},
    {Algorithm::wilson, "Wilson", 29.4, 3},
    {Algorithm::eller, "Eller", 29.2},
}};

constexpr double mebibyte = 1024 * 1024;

std::string title_of(const Pair& pair) {
    return std::string{name_of(pair.ours, algorithm_names)};
}

/// A maze of N by N cells is its bitmap of 2N + 1.
std::string their_command(const Pair& pair, int side, Seed seed) {
    const std::string pixels = std::to_string(2 * side + 1);
    return "fRndOld 0 nRandomSeed " + std::to_string(seed + 1) + " Size " + pixels + ' ' + pixels +
           " 0 0 " + pair.theirs;
}

/// Other work on the machine can only add time, so each seed counts by its best try.
Cost mean_of_best(Seed seeds, int tries, const std::function<Cost(Seed)>& measure) {
    Cost mean;
    for (Seed seed = 0; seed < seeds; ++seed) {
        Cost best = measure(seed);
        for (int i = 1; i < tries; ++i)
            best.seconds = std::min(best.seconds, measure(seed).seconds);
        mean.seconds += best.seconds / static_cast<double>(seeds);
        mean.peak_bytes = std::max(mean.peak_bytes, best.peak_bytes);
    }
    return mean;
}

Cost our_generating(const Pair& pair, int side, int tries) {
    return mean_of_best(pair.seeds, tries, [&](Seed seed) {
        return cost_of([&] {
            return cpu_seconds([&] { generate(sheet(side), {pair.ours, seed}); });
        });
    });
}

Cost their_generating(const Pair& pair, int side, int tries) {
    // Starting up and clearing the bitmap are not held against it.
    const Cost idle = mean_of_best(1, 3, [&](Seed seed) {
        return cost_of_daedalus(their_command({pair.ours, "", 0}, side, seed));
    });
    const Cost cost = mean_of_best(pair.seeds, tries, [&](Seed seed) {
        return cost_of_daedalus(their_command(pair, side, seed));
    });
    return {cost.seconds - idle.seconds, cost.peak_bytes};
}

void print_row(const std::string& name, int side, Cost ours, const std::function<Cost()>& theirs) {
    std::printf("%-9s %5d²  %6.3f s  %4.2f B/cell", name.c_str(), side, ours.seconds,
                ours.peak_bytes / side / side);
    if (daedalus()) {
        const Cost cost = theirs();
        std::printf("   Daedalus %6.3f s  %3.0f MiB  %5.1f×", cost.seconds,
                    cost.peak_bytes / mebibyte, cost.seconds / ours.seconds);
    }
    std::printf("\n");
}

/// With bad random numbers Daedalus makes other mazes, in other times.
void check_dead_ends() {
    constexpr int side = 300;
    for (const Pair& pair : pairs) {
        const Survey figures = survey(generate(sheet(side), {pair.ours}));
        std::printf("%-9s dead ends %4.1f%%", title_of(pair).c_str(),
                    static_cast<double>(figures.dead_ends) * 100 / side / side);
        if (daedalus()) {
            std::string printed;
            cost_of_daedalus(their_command(pair, side, 0) + " AnalyzePassage", &printed);
            const double percent =
                std::stod(printed.substr(printed.find('(', printed.find("Dead ends:")) + 1));
            const bool is_sound = std::abs(percent - pair.dead_end_percent) <= 1.5;
            std::printf("   Daedalus %4.1f%%%s", percent,
                        is_sound ? "" : "  DO NOT TRUST ITS TIME");
        }
        std::printf("\n");
    }
}

void time_generating() {
    check_dead_ends();
    for (const Pair& pair : pairs) {
        for (const int side : {1000, 4096}) {
            const bool is_brief =
                side == 1000 || pair.ours == Algorithm::advanced || pair.ours == Algorithm::eller;
            const int tries = is_brief ? 5 : 1;
            print_row(title_of(pair), side, our_generating(pair, side, tries),
                      [&] { return their_generating(pair, side, tries); });
        }
    }
}

/// Each program solves its own depth-first mazes, from the top to the bottom.
void time_solving() {
    constexpr int side = 4096;
    constexpr Seed seeds = 6;
    const Cost ours = mean_of_best(seeds, 1, [](Seed seed) {
        return cost_of([&] {
            const Maze maze = generate(sheet(side), {Algorithm::advanced, seed});
            return cpu_seconds([&] { solve(maze); });
        });
    });
    print_row("route", side, ours, [] {
        return mean_of_best(seeds, 1, [](Seed seed) {
            const std::string making = their_command(pairs[0], side, seed);
            const Cost both = cost_of_daedalus(making + " Shortest");
            return Cost{both.seconds - cost_of_daedalus(making).seconds, both.peak_bytes};
        });
    });
}

void time_growth() {
    for (const Pair& pair : pairs) {
        const double lesser = our_generating(pair, 1000, 5).seconds;
        const double greater = our_generating(pair, 10'000, 1).seconds;
        std::printf("%-9s 10000²  %6.3f s  %4.2f× the time a cell of 1000²\n",
                    title_of(pair).c_str(), greater, greater / 100 / lesser);
    }
}

const Benchmark generating{"generate", time_generating};
const Benchmark solving{"solve", time_solving};
const Benchmark growth{"growth", time_growth};

}  // namespace
}  // namespace smartmaze::bench
