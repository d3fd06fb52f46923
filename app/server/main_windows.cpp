#include <windows.h>

#include <filesystem>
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
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) {
        const std::u8string utf8 = std::filesystem::path{argv[i]}.u8string();
        arguments.emplace_back(utf8.begin(), utf8.end());
    }
    return smartmaze::online::serve(std::move(arguments),
                                    [] { WaitForSingleObject(stopping, INFINITE); });
}
