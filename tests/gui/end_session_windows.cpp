#include <windows.h>

#include "tests/gui/blind_player.hpp"

namespace smartmaze::test {

TEST_CASE("a shutdown can be cancelled under a dialog, and one that goes ahead loses nothing") {
    const ScratchFolder folder;
    {
        BlindPlayer player{english, &folder};
        player.hear(english.open);
        HWND window = FindWindowW(nullptr, L"SmartMaze");
        REQUIRE(window != nullptr);
        const auto open_dialog_and_query = [&] {
            press("Ctrl+H");
            player.hear_out(1s);
            REQUIRE(IsWindowEnabled(window) == 0);
            CHECK(SendMessageW(window, WM_QUERYENDSESSION, 0, 0) != 0);
        };

        open_dialog_and_query();
        SendMessageW(window, WM_ENDSESSION, FALSE, 0);
        press("Esc");
        player.hear_out(1s);
        press("F3");
        player.hear("Drawing");
        press("Shift+Down");
        press("Shift+Right");

        open_dialog_and_query();
        SendMessageW(window, WM_ENDSESSION, TRUE, 0);
        player.hear_out(1s);
        CHECK(IsWindow(window) == 0);
    }
    BlindPlayer{english, &folder}.hear("Welcome back.");
}

}  // namespace smartmaze::test
