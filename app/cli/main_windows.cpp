#include <wx/init.h>
#include <wx/msw/wrapwin.h>
#include <wx/string.h>

#include <iostream>

#include <wx/app.h>
#include "app/cli/commands.hpp"
#include "app/console_windows.hpp"

int wmain(int argc, wchar_t** argv) {
    wxDISABLE_DEBUG_SUPPORT();
    const wxInitializer wx;
    const smartmaze::Utf8Console console;
    DWORD mode = 0;
    const bool is_console = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
    const auto status = smartmaze::cli::run(smartmaze::utf8_arguments(argc, argv),
                                            {std::cin, std::cout, std::cerr, is_console});

    return static_cast<int>(status);
}
