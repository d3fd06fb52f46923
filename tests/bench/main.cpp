#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

#include "tests/bench/bench.hpp"

namespace smartmaze::bench {
namespace {

struct NamedBenchmark {
    std::function<void()> run;
    Benchmark::Runs runs;
};

std::map<std::string, NamedBenchmark>& benchmarks() {
    static std::map<std::string, NamedBenchmark> all;
    return all;
}

}  // namespace

Benchmark::Benchmark(std::string name, std::function<void()> run, Runs runs) {
    benchmarks().emplace(std::move(name), NamedBenchmark{std::move(run), runs});
}

std::optional<std::string> daedalus() {
    const char* const path = std::getenv("DAEDALUS");
    if (path == nullptr || *path == '\0') return std::nullopt;
    return path;
}

Maze sheet(int side, Shape shape) {
    return Maze{*Grid::make(shape, side, side)};
}

}  // namespace smartmaze::bench

int main(int argc, char** argv) {
    using namespace smartmaze::bench;
    const std::vector<std::string> names{argv + 1, argv + argc};
    for (const std::string& name : names) {
        if (benchmarks().contains(name)) continue;
        std::fprintf(stderr, "There is no benchmark %s. Choose among:\n", name.c_str());
        for (const auto& known : benchmarks()) std::fprintf(stderr, "  %s\n", known.first.c_str());
        return 2;
    }

    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    for (const auto& [name, entry] : benchmarks()) {
        const bool is_named = std::ranges::find(names, name) != names.end();
        if (names.empty() ? entry.runs == Benchmark::Runs::when_named : !is_named) continue;
        std::printf("\n== %s\n", name.c_str());
        entry.run();
    }
}
