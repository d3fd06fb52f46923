#include <algorithm>
#include <cmath>
#include <cstdio>

#include <filesystem>
#include "model/enum_names.hpp"
#include "model/generate/generate.hpp"
#include "model/solve/maze_stats.hpp"
#include "model/solve/route.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/fixtures.hpp"

/// The generators and the solver, beside Daedalus.
namespace smartmaze::bench {
namespace {

struct Pair {
    Algorithm ours;
    const char* theirs;
    double dead_end_percent;  ///< What sound random numbers give.
    Seed seeds;               ///< More where the work depends on luck.
    int long_tries;           ///< At the larger size.
    int command_tries = 5;    ///< More for a short command, which one busy moment can spoil.
};

constexpr std::array<Pair, 5> pairs{{
    {Algorithm::advanced, "Recursive", 10.0, 1, 5, 21},
    {Algorithm::kruskal, "Kruskal", 30.5, 1, 1},
    {Algorithm::prim, "Prim", 35.7, 1, 1},
    {Algorithm::wilson, "Wilson", 29.4, 3, 1},
    {Algorithm::eller, "Eller", 29.5, 1, 5, 21},
}};

constexpr double mebibyte = 1024 * 1024;

std::string title_of(const Pair& pair) {
    return std::string{name_of(pair.ours, algorithm_names)};
}

/// A maze of N by N cells is its bitmap of 2N + 1.
std::string their_sheet(int side, Seed seed) {
    const std::string pixels = std::to_string(2 * side + 1);
    return "fRndOld 0 nRandomSeed " + std::to_string(seed + 1) + " Size " + pixels + ' ' + pixels +
           " 0 0";
}

using Measure = std::function<Cost(Seed)>;

struct Race {
    Cost ours;
    Cost theirs;
};

/// The mean over the seeds. Other work on the machine can only add time, so each seed counts by
/// its best try, and the two programs take turns.
Race race(Seed seeds, int tries, const Measure& ours, const Measure& theirs) {
    const auto add = [&](Cost& mean, const std::vector<Cost>& costs) {
        const Cost best = std::ranges::min(costs, {}, &Cost::seconds);
        mean.seconds += best.seconds / static_cast<double>(seeds);
        mean.peak_bytes = std::max(mean.peak_bytes, best.peak_bytes);
    };
    Race result;
    for (Seed seed = 0; seed < seeds; ++seed) {
        std::vector<Cost> our_costs;
        std::vector<Cost> their_costs;
        for (int i = 0; i < tries; ++i) {
            our_costs.push_back(ours(seed));
            their_costs.push_back(theirs && daedalus() ? theirs(seed) : Cost{});
        }
        add(result.ours, our_costs);
        add(result.theirs, their_costs);
    }
    return result;
}

Measure our_generating(const Pair& pair, int side) {
    return [=](Seed seed) {
        const Recipe recipe{pair.ours, seed};
        return cost_of([&] { return cpu_seconds([&] { generate(sheet(side), recipe); }); });
    };
}

/// What Daedalus takes for a command, without what it takes for those before it.
Cost their_cost(const std::string& before, const std::string& command) {
    const Cost all = cost_of_daedalus(before + ' ' + command);
    return {all.seconds - cost_of_daedalus(before).seconds, all.peak_bytes};
}

void print_row(const std::string& name, int side, Race result) {
    const auto [ours, theirs] = result;
    std::printf("%-9s %5d²  %6.4f s  %4.2f B/cell", name.c_str(), side, ours.seconds,
                ours.peak_bytes / side / side);
    if (daedalus()) {
        std::printf("   Daedalus %6.3f s  %3.0f MiB  %5.1f×", theirs.seconds,
                    theirs.peak_bytes / mebibyte, theirs.seconds / ours.seconds);
    }
    std::printf("\n");
}

/// With bad random numbers Daedalus makes other mazes, in other times.
void check_dead_ends() {
    constexpr int side = 300;
    for (const Pair& pair : pairs) {
        const MazeStats figures = maze_stats(generate(sheet(side), {pair.ours}));
        std::printf("%-9s dead ends %4.1f%%", title_of(pair).c_str(),
                    static_cast<double>(figures.dead_ends) * 100 / side / side);
        if (daedalus()) {
            std::string printed;
            cost_of_daedalus(their_sheet(side, 0) + ' ' + pair.theirs + " AnalyzePassage",
                             &printed);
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
            const auto theirs = [&](Seed seed) {
                return their_cost(their_sheet(side, seed), pair.theirs);
            };
            const int tries = side == 1000 ? 7 : pair.long_tries;
            print_row(title_of(pair), side,
                      race(pair.seeds, tries, our_generating(pair, side), theirs));
        }
    }
}

/// Each program solves its own depth-first mazes, from the top to the bottom.
void time_solving() {
    constexpr int side = 4096;
    const auto ours = [](Seed seed) {
        return cost_of([&] {
            const Maze maze = generate(sheet(side), {Algorithm::advanced, seed});
            return cpu_seconds([&] { solve(maze); });
        });
    };
    const auto theirs = [](Seed seed) {
        return their_cost(their_sheet(side, seed) + " Recursive", "Shortest");
    };
    print_row("route", side, race(6, 1, ours, theirs));
}

void time_growth() {
    for (const Pair& pair : pairs) {
        const double lesser = race(pair.seeds, 5, our_generating(pair, 1000), {}).ours.seconds;
        const double greater = race(pair.seeds, 1, our_generating(pair, 10'000), {}).ours.seconds;
        std::printf("%-9s 10000²  %6.3f s  %4.2f× the time a cell of 1000²\n",
                    title_of(pair).c_str(), greater, greater / 100 / lesser);
    }
}

/// The best of several runs of smartmaze-cli, which is beside this program.
Cost best_command(std::vector<std::string> arguments, int tries = 5) {
    arguments.insert(
        arguments.begin(),
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("smartmaze-cli"));
    std::vector<Cost> costs(static_cast<std::size_t>(tries));
    std::ranges::generate(costs, [&] { return cost_of_command(arguments); });
    return std::ranges::min(costs, {}, &Cost::wall_seconds);
}

/// The times of one command, or their means over several commands.
struct Times {
    double median = 0;
    double best = 0;

    void add_share_of(std::vector<double> seconds, Seed commands) {
        std::ranges::sort(seconds);
        median += seconds[seconds.size() / 2] / static_cast<double>(commands);
        best += seconds.front() / static_cast<double>(commands);
    }
};

void race_commands(const Pair& pair, const std::string& save, const std::string& bitmap) {
    Times ours;
    Times theirs;
    for (Seed seed = 0; seed < pair.seeds; ++seed) {
        const std::vector<std::string> our_command{"generate",           "--size",       "2000",
                                                   "--algorithm",        title_of(pair), "--seed",
                                                   std::to_string(seed), "-o",           save};
        const std::string their_command =
            their_sheet(2000, seed) + ' ' + pair.theirs + " SaveBitmap '" + bitmap + "'";
        std::vector<double> our_seconds;
        std::vector<double> their_seconds;
        for (int i = 0; i < pair.command_tries; ++i) {
            our_seconds.push_back(best_command(our_command, 1).wall_seconds);
            their_seconds.push_back(daedalus() ? cost_of_daedalus(their_command).wall_seconds : 0);
        }
        ours.add_share_of(our_seconds, pair.seeds);
        theirs.add_share_of(their_seconds, pair.seeds);
    }
    std::printf("%-9s 2000², saved  %6.3f s", title_of(pair).c_str(), ours.median);
    if (daedalus()) {
        std::printf("   Daedalus %6.3f s  %5.1f×, and %5.1f× at the best of each", theirs.median,
                    theirs.median / ours.median, theirs.best / ours.best);
    }
    std::printf("\n");
}

/// By the wall clock, from the start of each program until its file is written and it has ended.
void time_commands() {
    const test::ScratchFolder folder;
    const std::string save = folder / "maze.smaze";
    for (const Pair& pair : pairs) race_commands(pair, save, folder / "maze.bmp");

    const auto print = [](const char* what, Cost cost) {
        std::printf("%-24s %6.3f s  %3.0f MiB\n", what, cost.wall_seconds,
                    cost.peak_bytes / mebibyte);
    };
    print("start-up", best_command({"--version"}, 20));
    print("depth-first, 4096²",
          best_command({"generate", "--size", "4096", "--seed", "1", "-o", save}));
    print("two floors of 1414²",
          best_command({"generate", "--size", "1414", "--floors", "2", "--seed", "1", "-o", save}));
    best_command({"generate", "--size", "2000", "--seed", "1", "-o", save}, 1);
    print("info, 2000²", best_command({"info", save}));
    print("PNG, 300²",
          best_command({"generate", "--size", "300", "--seed", "1", "-o", folder / "maze.png"}));
    print("book, 200 of 30²", best_command({"book", "--count", "200", "--size", "30", "--seed", "1",
                                            "-o", folder / "book.pdf"}));
    print("bot, 20,000 steps", best_command({"bot", folder / "maze.png", "--max-steps", "20000",
                                             "--", SAMPLE_MOUSE, "follow", "19999"}));
    std::printf("The book is %ju bytes.\n", std::filesystem::file_size(folder / "book.pdf"));
}

const Benchmark commands{"commands", time_commands};
const Benchmark generating{"generate", time_generating};
const Benchmark solving{"solve", time_solving};
const Benchmark growth{"growth", time_growth};

}  // namespace
}  // namespace smartmaze::bench
