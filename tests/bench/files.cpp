#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::bench {
namespace {

/// Saving and opening, beside making the same maze by depth-first search.
void time_files() {
    const test::ScratchFolder folder;
    const std::string path = folder / "maze.smaze";
    const auto save = [&](const Document& document) {
        if (export_file(document, path, Format::smaze, {}, Progress::none())) {
            throw std::runtime_error{"the maze was not saved"};
        }
    };
    const auto open = [&] {
        if (!import_file(path, Progress::none())) throw std::runtime_error{"it did not open"};
    };

    for (const int side : {1000, 4096}) {
        const auto print_best = [&](const char* name, const std::function<double()>& work) {
            Cost best = cost_of(work);
            for (int i = 0; i < 2; ++i)
                best.seconds = std::min(best.seconds, cost_of(work).seconds);
            std::printf("%-9s %5d²  %6.3f s  %4.2f B/cell\n", name, side, best.seconds,
                        best.peak_bytes / side / side);
        };
        print_best("advanced", [&] { return cpu_seconds([&] { generate(sheet(side), {}); }); });
        print_best("save", [&] {
            const Document document{generate(sheet(side), {})};
            return cpu_seconds([&] { save(document); });
        });
        print_best("open", [&] { return cpu_seconds(open); });
    }
}

const Benchmark files{"files", time_files};

}  // namespace
}  // namespace smartmaze::bench
