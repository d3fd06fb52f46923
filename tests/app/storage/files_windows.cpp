#include <windows.h>

#include <catch2/catch_test_macros.hpp>
#include <thread>

#include "app/console_windows.hpp"
#include "app/storage/files.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("a save waits for a program that holds the file for a moment, but not for ever") {
    const ScratchFolder folder;
    const std::string path = folder / "maze.smaze";
    REQUIRE_FALSE(write_file(path, "old"));
    HANDLE held = CreateFileW(to_path(path).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    REQUIRE(held != INVALID_HANDLE_VALUE);

    CHECK(write_file(path, "new").value().code == ErrorCode::not_allowed);
    CHECK(*read_file(path) == "old");

    const std::jthread scanner{[held] {
        Sleep(50);
        CloseHandle(held);
    }};
    CHECK_FALSE(write_file(path, "new"));
    CHECK(*read_file(path) == "new");
}

TEST_CASE("a long path is given to the system whole, absolute and tidied") {
    CHECK(system_path(LR"(C:/a/../b.smaze)").native() == LR"(\\?\C:\b.smaze)");
    CHECK(system_path(LR"(\\school\mazes\b.smaze)").native() == LR"(\\?\UNC\school\mazes\b.smaze)");
}

TEST_CASE("a console takes UTF-8 while a program runs, and is then put back") {
    // With its output redirected, the test may have no console, or one that takes no calls.
    const bool is_own = GetConsoleOutputCP() == 0;
    if (is_own) {
        FreeConsole();
        REQUIRE(AllocConsole() != 0);
    }
    const UINT before = GetConsoleOutputCP();
    constexpr UINT gbk = 936;
    REQUIRE(SetConsoleOutputCP(gbk) != 0);
    {
        const Utf8Console console;
        CHECK(GetConsoleOutputCP() == CP_UTF8);
    }
    CHECK(GetConsoleOutputCP() == gbk);
    SetConsoleOutputCP(before);
    if (is_own) FreeConsole();
}

}  // namespace smartmaze::test
