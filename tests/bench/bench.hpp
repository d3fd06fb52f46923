#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/maze.hpp"

/// smartmaze-bench. Each other file in this folder adds its benchmarks by defining a Benchmark.
namespace smartmaze::bench {

struct Benchmark {
    enum class Runs { by_default, when_named };

    Benchmark(std::string name, std::function<void()> run, Runs runs = Runs::by_default);
};

/// The path of a Daedalus program to compare with, if one was given.
std::optional<std::string> daedalus();

double cpu_seconds(const std::function<void()>& work);

/// What some work took.
struct Cost {
    double seconds = 0;       ///< Of CPU time, the system's included.
    double peak_bytes = 0;    ///< Of resident memory, beyond what there was at the start.
    double wall_seconds = 0;  ///< Only for a whole program.
};

/// Runs the work in a process of its own, so that nothing before it colours its memory. The work
/// returns the seconds that count.
Cost cost_of(const std::function<double()>& work);

/// Runs a program, whose path comes first. Returns what it took, and appends what it printed.
Cost cost_of_command(std::vector<std::string> arguments, std::string* printed = nullptr);

/// Runs Daedalus with a command line. Returns what it took, and appends what it printed.
Cost cost_of_daedalus(const std::string& commands, std::string* printed = nullptr);

Maze sheet(int side, Shape shape = Shape::square);

}  // namespace smartmaze::bench
