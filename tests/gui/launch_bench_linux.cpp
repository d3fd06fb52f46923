// Times the launch of a game from outside, and then its idling, for scripts/bench-window.
// Usage: smartmaze-launch-bench GAME, with SMARTMAZE_DATA set.

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <ctime>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Whether a row of pixels across the left of the screen crosses many walls.
bool shows_a_maze(Display* display) {
    constexpr int width = 800;
    XImage* const row =
        XGetImage(display, DefaultRootWindow(display), 100, 403, width, 1, AllPlanes, ZPixmap);
    int changes = 0;
    for (int x = 1; x < width; ++x)
        changes += XGetPixel(row, x, 0) != XGetPixel(row, x - 1, 0) ? 1 : 0;
    XDestroyImage(row);
    return changes > 20;
}

Milliseconds processor_time_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

void print(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    std::cout << what << ": median " << times[times.size() / 2] << " ms, worst " << times.back()
              << " ms\n";
}

}  // namespace

int main(int argc, char** argv) {
    constexpr int launches = 10;
    Display* const display = XOpenDisplay(nullptr);
    if (argc != 2 || display == nullptr) return 2;

    std::vector<double> shown;
    std::vector<double> spent;
    for (int launch = 0; launch <= launches; ++launch) {
        const std::array<char*, 2> arguments{argv[1], nullptr};
        const auto began = std::chrono::steady_clock::now();
        const auto since = [&] { return Milliseconds{std::chrono::steady_clock::now() - began}; };
        pid_t game = 0;
        if (posix_spawn(&game, argv[1], nullptr, nullptr, arguments.data(), environ) != 0) return 1;

        while (!shows_a_maze(display) && since() < 20s) std::this_thread::sleep_for(2ms);
        if (launch > 0) shown.push_back(since().count());  // the first only warms the caches
        std::this_thread::sleep_for(1500ms);
        if (launch > 0) spent.push_back(processor_time_of(game).count());

        if (launch == launches) {
            std::this_thread::sleep_for(5s);
            const Milliseconds before = processor_time_of(game);
            std::this_thread::sleep_for(10s);
            std::cout << "CPU in 10 s of idling: " << (processor_time_of(game) - before).count()
                      << " ms\n";
        }
        kill(game, SIGTERM);
        waitpid(game, nullptr, 0);
        std::this_thread::sleep_for(500ms);
    }

    print("Launch until the maze is on the screen", shown);
    print("CPU of a launch, until the console is drawn too", spent);
}
