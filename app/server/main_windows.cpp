#include <windows.h>

#include <wx/init.h>
#include "app/console_windows.hpp"
#include "app/server/command_line.hpp"

namespace {

HANDLE stopping = nullptr;

BOOL WINAPI on_interrupt(DWORD kind) {
    SetEvent(stopping);

    // When the console closes, returning would end the process before the players were told.
    if (kind >= CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

int wmain(int argc, wchar_t** argv) {
    stopping = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    const smartmaze::Utf8Console console;
    const wxInitializer wx;
    DWORD mode = 0;
    const bool is_at_terminal = GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != FALSE;
    return smartmaze::online::serve(smartmaze::utf8_arguments(argc, argv), is_at_terminal,
                                    [] { WaitForSingleObject(stopping, INFINITE); });
}
