#include <fcntl.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "app/storage/files.hpp"
#include "tests/gui/blind_player.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

/// Sends this program's standard error to a file, and that of any program that it starts meanwhile.
class RedirectedErrors {
public:
    explicit RedirectedErrors(const std::string& path) {
        const int file = creat(path.c_str(), 0600);
        dup2(file, STDERR_FILENO);
        close(file);
    }
    RedirectedErrors(const RedirectedErrors&) = delete;
    RedirectedErrors& operator=(const RedirectedErrors&) = delete;

    ~RedirectedErrors() {
        dup2(original_, STDERR_FILENO);
        close(original_);
    }

private:
    int original_ = dup(STDERR_FILENO);
};

}  // namespace

TEST_CASE("the game starts without a complaint from GTK") {
    const ScratchFolder folder;
    {
        const RedirectedErrors errors{folder / "errors.txt"};
        BlindPlayer player{english};
        player.hear(english.open);
        player.hear_out(500ms);
    }

    const auto errors = read_file(folder / "errors.txt");
    REQUIRE(errors);
    INFO(*errors);
    CHECK_FALSE(has(*errors, "Gtk-CRITICAL"));
    CHECK_FALSE(has(*errors, "Gtk-WARNING"));
}

}  // namespace smartmaze::test
