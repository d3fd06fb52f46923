#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>

#include "app/storage/file_lock.hpp"
#include "app/storage/files.hpp"
#include "model/limits.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"

namespace smartmaze::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

std::size_t heap_bytes() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// Leaves the process only so much more address space, while it lives.
class MemoryCap {
public:
    explicit MemoryCap(std::size_t spare_bytes) {
        std::size_t pages = 0;
        std::ifstream{"/proc/self/statm"} >> pages;
        getrlimit(RLIMIT_AS, &before_);
        const rlimit capped{pages * static_cast<std::size_t>(getpagesize()) + spare_bytes,
                            before_.rlim_max};
        REQUIRE(setrlimit(RLIMIT_AS, &capped) == 0);
    }
    ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

private:
    rlimit before_{};
};

/// Makes a folder and all in it read-only, while it lives. Root is bound by no permission, so it
/// becomes another user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(fs::path path) : path_{std::move(path)} {
        allow(fs::perms{0555});
        if (user_ == 0) REQUIRE(seteuid(65534) == 0);
    }
    ~ReadOnlyFolder() {
        if (seteuid(user_) == 0) allow(fs::perms{0755});
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    void allow(fs::perms permissions) const {
        fs::permissions(path_, permissions);
        for (const auto& entry : fs::recursive_directory_iterator{path_})
            fs::permissions(entry, permissions);
    }

    fs::path path_;
    uid_t user_ = geteuid();
};

void make_large(Player& player, int side) {
    player.window.agrees = true;
    player.sets(Setting::algorithm, Algorithm::binary_tree);
    player.sets(Setting::columns, side);
    player.sets(Setting::rows, side);
    REQUIRE(player.state.maze().grid == square(side, side));
}

}  // namespace

TEST_CASE("running out of memory on any thread is said, and the game goes on") {
    // With one arena and no cache of large blocks, the cap is all that can be had.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 1 << 16);
    Player player;
    make_large(player, 6000);
    const Maze maze = player.state.maze();

    std::string said;
    for (const std::size_t megabytes : {1U, 4U, 10U, 15U, 24U}) {
        const MemoryCap cap{megabytes << 20};
        for (const Action action :
             {Action::draw, Action::draw, Action::solution, Action::analyse}) {
            said += player.does(action);
            said += player.waits(Millis{2000});
        }
    }
    CHECK_THAT(said, ContainsSubstring("not enough memory"));
    CHECK(player.state.maze() == maze);
    CHECK(player.does(Action::small_maze).starts_with("New maze"));
}

TEST_CASE("the history is bounded in bytes, and keeps an unsaved drawing") {
    Player player{fork_maze};
    player.presses({"F3", "Shift+Down"});
    const Maze drawing = player.state.maze();
    player.presses({"Ctrl+N"});
    make_large(player, 4000);

    const std::size_t before = heap_bytes();
    for (int i = 0; i < 30; ++i) player.does(Action::new_maze);
    CHECK(heap_bytes() < before + limits::history_bytes + (16 << 20));

    player.window.history_position = 0;
    player.does(Action::history);
    CHECK(player.state.maze() == drawing);
}

TEST_CASE(
    "a data folder that has become read-only gives back its drawings, and is not waited for") {
    const ScratchFolder folder;
    Maze drawing{square(2, 2)};
    {
        Player player{fork_maze, folder.path()};
        player.walks_to_goal();
        player.presses({"F3", "Shift+Down"});
        drawing = player.state.maze();
        REQUIRE(player.game.may_quit());
    }

    const ReadOnlyFolder read_only{to_path(folder.path())};
    CHECK(try_lock(to_path(folder / "autosave/1.lock")));
    CHECK_FALSE(try_lock(to_path(folder / "new.lock")).is_busy);

    const Player player{{}, folder.path()};
    CHECK(player.state.maze() == drawing);
    CHECK(player.state.scores.records.size() == 1);
}

}  // namespace smartmaze::test
