// Times the real window, for scripts/bench-window. It is not one of the tests.

#include <wx/toplevel.h>
#include <catch2/catch_test_macros.hpp>
#include <iomanip>
#include <iostream>
#include <thread>

#include <wx/dialog.h>
#include <set>
#include "app/storage/files.hpp"
#include "app/storage/levels.hpp"
#include "model/formats/json/smaze.hpp"
#include "tests/gui/keyboard.hpp"
#include "tests/gui/window.hpp"
#include "view/canvas/first_person/game_frame.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;
using Time = std::chrono::steady_clock;

double milliseconds_since(Time::time_point then) {
    return std::chrono::duration<double, std::milli>{Time::now() - then}.count();
}

void print(const std::string& what, std::vector<double> times) {
    std::ranges::sort(times);
    std::cout << std::left << std::setw(52) << what << std::fixed << std::setprecision(1)
              << "median " << times[times.size() / 2] << " ms, 99% "
              << times[times.size() * 99 / 100] << " ms, worst " << times.back() << " ms"
              << std::endl;
}

/// Keeps to the wall on its left, and turns back short of the goal, so that it never ends.
Direction next_way(const Maze& maze, const Run& run) {
    const Walker& walker = run.walker(End::start);
    for (const int turn : {3, 0, 1, 2}) {
        const auto way = static_cast<Direction>((static_cast<int>(walker.facing()) + turn) % 4);
        const auto link = maze.exits(walker.cell()).towards(way);
        if (link && !maze.is_goal(link->to) && !maze.pieces.contains(link->to)) return way;
    }
    return Direction::up;
}

void open_after(Window& window, int side, int moves) {
    Document document{generated(side, side, {Algorithm::advanced, 1})};
    for (int i = 0; i < moves; ++i)
        document.run.apply(document.maze, {Walk{next_way(document.maze, document.run)}});
    REQUIRE_FALSE(write_file(window.folder / "maze.smaze", write_smaze(document)));

    window.report(OpenFile{window.folder / "maze.smaze"});
    REQUIRE(eventually([&] {
        return window.state().maze().grid == document.maze.grid &&
               window.state().document().file == window.folder / "maze.smaze" &&
               window.dialog() == nullptr && window.frame().canvas().HasFocus();
    }));
    std::this_thread::sleep_for(2500ms);
}

/// From just before the key is sent, until the frame that shows its move has gone to the display.
std::vector<double> time_keys(Window& window) {
    struct Watch {
        std::size_t moves_before = SIZE_MAX;
        std::promise<Time::time_point> painted;
    };
    const auto watch = std::make_shared<Watch>();
    on_ui([&] {
        window.frame().canvas().Bind(wxEVT_PAINT, [&window, watch](wxPaintEvent& event) {
            event.Skip();
            if (window.state().run().journal().size() <= watch->moves_before) return;
            watch->moves_before = SIZE_MAX;
            window.frame().CallAfter([watch] { watch->painted.set_value(Time::now()); });
        });
    });

    std::vector<double> times;
    for (int i = 0; i < 400; ++i) {
        std::future<Time::time_point> painted;
        const Direction way = on_ui([&] {
            *watch = {window.state().run().journal().size(), {}};
            painted = watch->painted.get_future();
            return next_way(window.state().maze(), window.state().run());
        });
        std::this_thread::sleep_for(30ms);  // as a key that is held down

        const auto pressed = Time::now();
        press(std::array{"Up", "Right", "Down", "Left"}.at(static_cast<std::size_t>(way)));
        REQUIRE(painted.wait_for(10s) == std::future_status::ready);
        times.push_back(std::chrono::duration<double, std::milli>{painted.get() - pressed}.count());
    }
    std::cout << "The slowest of the next line's keys was number "
              << std::ranges::max_element(times) - times.begin() + 1 << '\n';
    return times;
}

}  // namespace

TEST_CASE("key to painted frame") {
    for (const auto& [side, moves] :
         {std::pair{50, 0}, {4096, 0}, {50, 100'000}, {4096, 100'000}}) {
        Window window;
        open_after(window, side, moves);
        print("Key to frame, " + std::to_string(side) + " square, after " + std::to_string(moves) +
                  " moves",
              time_keys(window));
    }
}

TEST_CASE("key to painted frame, with scenery") {
    for (const int level : {10, 20, 50}) {
        Window window;
        REQUIRE_FALSE(write_file(window.folder / "level.smaze", write_smaze(load_level(level))));
        window.report(OpenFile{window.folder / "level.smaze"});
        window.report(SetSetting{Setting::console, 0});
        std::this_thread::sleep_for(2500ms);
        print("Key to frame, level " + std::to_string(level), time_keys(window));
    }
}

TEST_CASE("the 3D view, with scenery") {
    for (int level = levels_in_a_world; level <= last_level_for_one; level += levels_in_a_world) {
        GameState state{load_level(level)};
        REQUIRE_FALSE(state.preferences.settings.set(Setting::first_person, 1));
        std::vector<Turn> turns = PuzzleSolver{state.maze()}.solution(state.maze());
        turns.pop_back();

        TextureCache textures;
        std::vector<double> times;
        for (const Turn& turn : turns) {
            state.documents.open.run.apply(state.maze(), {Walk{turn.links.front().direction}});
            for (const double turned : {0, 10, 45, 90}) {
                const auto began = Time::now();
                Raster raster{1280, 720, {}};
                paint_first_person_frame(
                    raster, state,
                    {state.maze().grid.centre(turn.cell()), state.heading() + turned}, textures);
                times.push_back(milliseconds_since(began));
            }
        }
        print("3D frame at 1280 by 720, level " + std::to_string(level), times);
    }
}

TEST_CASE("watching an algorithm") {
    for (const Algorithm algorithm : {Algorithm::kruskal, Algorithm::advanced, Algorithm::wilson}) {
        Window window;
        window.report(SetSetting{Setting::algorithm, static_cast<int>(algorithm)});
        window.report(SetSetting{Setting::columns, 100});
        window.report(SetSetting{Setting::rows, 100});
        post_to_ui([&] { window.frame().report_later()(Action::watch_generator); });
        REQUIRE(eventually([&] { return window.dialog() != nullptr; }));
        on_ui([&] { window.dialog()->EndModal(wxID_OK); });
        REQUIRE(
            eventually([&] { return window.state().lab && window.state().lab->steps_shown > 1; }));

        // A frame counts when it shows a later step.
        const auto frames = std::make_shared<std::set<std::size_t>>();
        on_ui([&] {
            window.frame().canvas().Bind(wxEVT_PAINT, [&window, frames](wxPaintEvent& event) {
                if (window.state().lab) frames->insert(window.state().lab->steps_shown);
                event.Skip();
            });
        });
        constexpr int seconds = 20;
        std::this_thread::sleep_for(std::chrono::seconds{seconds});
        std::cout << "Watching " << name_of(algorithm, algorithm_names)
                  << " at 100 square: " << on_ui([&] { return frames->size(); }) / seconds
                  << " frames a second" << std::endl;
    }
}

TEST_CASE("key to sound") {
    Window window;
    open_after(window, 50, 0);
    window.report(SetSetting{Setting::continuous_sounds, 0});

    // From before the key is sent until its sound has come out of the sound server's null device.
    const std::unique_ptr<FILE, int (*)(FILE*)> recording{
        popen("parec --device=@DEFAULT_MONITOR@ --raw --format=s16le --rate=48000 --channels=1 "
              "--latency-msec=1",
              "r"),
        pclose};
    const auto next_millisecond_is_loud = [&] {
        std::array<std::int16_t, 48> samples{};
        REQUIRE(std::fread(samples.data(), sizeof samples, 1, recording.get()) == 1);
        return std::ranges::any_of(samples,
                                   [](std::int16_t sample) { return std::abs(sample) > 30; });
    };

    std::vector<double> times;
    for (int i = 0; i < 100; ++i) {
        for (int quiet = 0; quiet < 200 + i % 7;)
            quiet = next_millisecond_is_loud() ? 0 : quiet + 1;
        const Direction way =
            on_ui([&] { return next_way(window.state().maze(), window.state().run()); });
        const auto pressed = Time::now();
        press(std::array{"Up", "Right", "Down", "Left"}.at(static_cast<std::size_t>(way)));
        while (!next_millisecond_is_loud()) REQUIRE(milliseconds_since(pressed) < 10'000);
        times.push_back(milliseconds_since(pressed));
    }
    print("Key to sound", times);
}

TEST_CASE("pan and zoom") {
    Window window;
    open_after(window, 4096, 100'000);
    window.report(SetSetting{Setting::fit, 0});

    // From 12 pixels a cell to all in view.
    std::vector<double> times;
    for (int step = 0; step < 300; ++step) {
        times.push_back(on_ui([&] {
            MazeCanvas& canvas = window.frame().canvas();
            const auto began = Time::now();
            if (step % 10 == 9) {
                canvas.zoom(0.85);
                canvas.refresh();
            } else {
                canvas.pan({-15, -9});
            }
            canvas.Update();
            return milliseconds_since(began);
        }));
        std::this_thread::sleep_for(5ms);
    }
    print("Pan and zoom, 4096 square", times);
}

TEST_CASE("the 3D view") {
    for (const Shape shape :
         {Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic}) {
        for (const int side : {50, shape == Shape::organic ? 300 : 2000}) {
            GameState state{Document{
                generate(Maze{*Grid::make(shape, side, side)}, {Algorithm::advanced, 1, 30})}};
            REQUIRE_FALSE(state.preferences.settings.set(Setting::first_person, 1));
            const Route route = solve(state.maze());

            TextureCache textures;
            std::vector<double> times;
            for (std::size_t i = 1; i < std::min<std::size_t>(route.size() - 1, 120); ++i) {
                state.documents.open.run.apply(
                    state.maze(), {Walk{state.maze().exits(route[i - 1]).to(route[i])->direction}});

                const auto began = Time::now();
                Raster raster{1280, 720, {}};
                paint_first_person_frame(
                    raster, state, {state.maze().grid.centre(route[i]), state.heading() + 10.0},
                    textures);
                times.push_back(milliseconds_since(began));
            }
            print("3D frame at 1280 by 720, " + std::string{name_of(shape, shape_names)} + ' ' +
                      std::to_string(side),
                  times);
        }
    }
}

}  // namespace smartmaze::test
