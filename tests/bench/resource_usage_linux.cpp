#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <stdexcept>

#include <algorithm>
#include <chrono>
#include "tests/bench/bench.hpp"

namespace smartmaze::bench {
namespace {

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

double resident_bytes() {
    double all = 0;
    double resident = 0;
    std::ifstream{"/proc/self/statm"} >> all >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

/// Forks, and appends what the child writes to its standard output.
Cost cost_of_child(const std::function<void()>& child, std::string& printed) {
    std::array<int, 2> ends{};
    std::fflush(stdout);
    malloc_trim(0);
    const pid_t id = pipe(ends.data()) == 0 ? fork() : -1;
    if (id < 0) throw std::runtime_error{"no process could be started"};
    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        child();
        std::fflush(stdout);
        _exit(0);
    }

    close(ends[1]);
    std::array<char, 4096> piece{};
    for (ssize_t size = 0; (size = read(ends[0], piece.data(), piece.size())) > 0;) {
        printed.append(piece.data(), static_cast<std::size_t>(size));
    }
    close(ends[0]);

    int status = 0;
    rusage usage{};
    wait4(id, &status, 0, &usage);
    if (status != 0) throw std::runtime_error{"a measured process failed"};
    return {seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) * 1024};
}

}  // namespace

double cpu_seconds(const std::function<void()>& work) {
    const std::clock_t before = std::clock();
    work();
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

Cost cost_of(const std::function<double()>& work) {
    const auto measure = [&] {
        const double at_start = resident_bytes();
        std::printf("%f %f", at_start, work());
    };
    std::string printed;
    const Cost whole = cost_of_child(measure, printed);

    std::size_t length = 0;
    const double at_start = std::stod(printed, &length);
    return {std::stod(printed.substr(length)), whole.peak_bytes - at_start};
}

Cost cost_of_command(std::vector<std::string> arguments, std::string* printed) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(),
                           [](std::string& each) { return each.data(); });
    const auto run = [&] {
        close(STDIN_FILENO);
        execv(pointers.front(), pointers.data());
        _exit(1);
    };

    std::string unread;
    const auto began = std::chrono::steady_clock::now();
    Cost cost = cost_of_child(run, printed != nullptr ? *printed : unread);
    cost.wall_seconds =
        std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
    return cost;
}

Cost cost_of_daedalus(const std::string& commands, std::string* printed) {
    return cost_of_command({daedalus().value(), commands}, printed);
}

}  // namespace smartmaze::bench
