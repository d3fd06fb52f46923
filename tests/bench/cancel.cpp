#include <chrono>
#include <cstdio>
#include <future>

#include "app/pictures/picture_decoder.hpp"
#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "model/enum_names.hpp"
#include "model/solve/analysis.hpp"
#include "tests/app/storage/images.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Cancels the work ever later, and prints the longest that it then took to stop.
void print_delay(std::string_view name, const std::function<void(Progress&)>& work) {
    std::chrono::duration<double, std::milli> longest{};
    for (std::chrono::milliseconds wait = 10ms; wait < 2s; wait = wait * 3 / 2) {
        Progress progress;
        const auto done = std::async(std::launch::async, work, std::ref(progress));
        if (done.wait_for(wait) == std::future_status::ready) break;

        const Clock::time_point asked = Clock::now();
        progress.cancel();
        done.wait();
        longest = std::max<decltype(longest)>(longest, Clock::now() - asked);
    }
    std::printf("%-14s stops within %3.0f ms\n", std::string{name}.c_str(), longest.count());
}

void time_cancelling() {
    constexpr int side = 10'000;
    for (const std::string_view name : algorithm_names) {
        const Recipe recipe{*named<Algorithm>(name, algorithm_names)};
        print_delay(name, [&](Progress& progress) { generate(sheet(side), recipe, progress); });
    }

    const Document document{generate(sheet(side), {})};
    print_delay("route", [&](Progress& progress) { solve(document.maze, progress); });
    print_delay("heat map", [&](Progress& progress) { heat_map(document.maze, progress); });

    const test::ScratchFolder folder;
    const std::string path = folder / "maze.smaze";
    const auto save = [&](Progress& progress) {
        export_file(document, path, Format::smaze, {}, progress);
    };
    print_delay("save", save);
    save(Progress::none());
    print_delay("open", [&](Progress& progress) { (void)import_file(path, progress); });

    wxImage image{side, side};
    for (int y = 0; y < side; y += 20) image.SetRGB({0, y, side, 10}, 255, 255, 255);
    const auto print_decoding = [](std::string_view name, const std::string& bytes) {
        print_delay(name, [&](Progress& progress) { (void)decode_picture(bytes, progress); });
    };
    print_decoding("PNG", test::encoded<wxPNGHandler>(image));
    print_decoding("JPEG", test::encoded<wxJPEGHandler>(image));
}

const Benchmark cancel{"cancel", time_cancelling, Benchmark::Runs::when_named};

}  // namespace
}  // namespace smartmaze::bench
