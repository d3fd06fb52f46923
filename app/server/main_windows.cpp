#include <windows.h>

#include "app/server/program.hpp"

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
    return smartmaze::online::serve({argv + 1, argv + argc},
                                    [] { WaitForSingleObject(stopping, INFINITE); });
}
