#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <thread>

#include "model/random.hpp"

namespace smartmaze::test {
namespace {

namespace fs = std::filesystem;

struct Folder {
    Folder() {
        std::string name = fs::temp_directory_path() / "smartmaze-XXXXXX";
        REQUIRE(mkdtemp(name.data()) != nullptr);
        path = name;
    }
    ~Folder() { fs::remove_all(path); }

    fs::path path;
};

std::string bytes_of(const fs::path& file) {
    std::string bytes(fs::file_size(file), '\0');
    std::ifstream{file}.read(bytes.data(), std::ssize(bytes));
    return bytes;
}

pid_t start_cli(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), SMARTMAZE_CLI);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t process = 0;
    const int problem =
        posix_spawn(&process, SMARTMAZE_CLI, &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    REQUIRE(problem == 0);
    return process;
}

int status_of(pid_t process) {
    int status = -1;
    REQUIRE(waitpid(process, &status, 0) == process);
    return status;
}

void run_cli(const std::vector<std::string>& arguments) {
    REQUIRE(status_of(start_cli(arguments)) == 0);
}

/// Tells when a file is first made or changed in a folder.
class Watch {
public:
    explicit Watch(const fs::path& folder) {
        REQUIRE(inotify_add_watch(events_.fd, folder.c_str(), IN_CREATE | IN_MODIFY) >= 0);
    }
    ~Watch() { close(events_.fd); }

    bool wait() { return poll(&events_, 1, 60'000) == 1; }

    void forget() const {
        std::array<char, 4096> buffer{};
        while (read(events_.fd, buffer.data(), buffer.size()) > 0) continue;
    }

private:
    pollfd events_{inotify_init1(IN_NONBLOCK | IN_CLOEXEC), POLLIN, 0};
};

/// Removes what a killed save left beside its target, and gives the size of it.
std::optional<std::size_t> take_leftover(const fs::path& target) {
    for (const auto& file : fs::directory_iterator{target.parent_path()}) {
        if (file.path() == target) continue;
        const std::size_t size = fs::file_size(file);
        fs::remove(file);
        return size;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("1,000 kills during saves each leave the old file or the new one") {
    // Each save replaces one of two mazes with the other. Both open, so a file equal to either
    // does.
    const Folder sources;
    const std::array files{sources.path / "1.smaze", sources.path / "2.smaze"};
    run_cli({"generate", "--size", "500x500", "--seed", "1", "-o", files[0]});
    run_cli({"generate", "--size", "600x400", "--seed", "2", "-o", files[1]});
    for (const fs::path& file : files) run_cli({"info", file});
    const std::array whole{bytes_of(files[0]), bytes_of(files[1])};

    const Folder saves;
    const fs::path target = saves.path / "maze.smaze";
    fs::copy_file(files[0], target);
    std::size_t old = 0;

    Watch watch{saves.path};
    Random random{1};
    std::chrono::nanoseconds reach = std::chrono::milliseconds{1};
    int during = 0;
    int unwritten = 0;
    int after = 0;
    while (during < 1000) {
        REQUIRE(after < 10'000);
        watch.forget();
        const pid_t process = start_cli({"convert", files.at(1 - old), target});
        const bool has_begun = watch.wait();
        std::this_thread::sleep_for(reach * random.below(1000) / 1000);
        kill(process, SIGKILL);
        const int status = status_of(process);
        REQUIRE(has_begun);

        // A temporary file that is still there proves that the kill came during the save.
        const auto leftover = take_leftover(target);
        if (!leftover) old = 1 - old;
        REQUIRE((bytes_of(target) == whole.at(old)));
        REQUIRE((status == SIGKILL || (status == 0 && !leftover)));
        ++(leftover ? during : after);
        if (leftover && *leftover < whole.at(1 - old).size()) ++unwritten;

        // The delays come to span a whole save and a little more, however fast the disk is.
        reach = leftover ? reach * 21 / 20 + std::chrono::microseconds{1} : reach * 4 / 5;
    }

    run_cli({"info", target});
    std::cout << during << " kills came during a save and left the old file, " << unwritten
              << " of them before all was written. " << after
              << " came after one and left the new file.\n";
}

}  // namespace smartmaze::test
