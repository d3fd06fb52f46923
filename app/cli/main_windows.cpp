#include <wx/init.h>
#include <wx/msw/wrapwin.h>
#include <wx/string.h>

#include <iostream>

#include <wx/app.h>
#include "app/cli/commands.hpp"

int wmain(int argc, wchar_t** argv) {
    wxDISABLE_DEBUG_SUPPORT();
    const wxInitializer wx;
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) arguments.push_back(wxString{argv[i]}.utf8_string());

    // The code page belongs to the console, which outlives us.
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    DWORD mode = 0;
    const bool is_console = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
    const auto status =
        smartmaze::cli::run(std::move(arguments), {std::cin, std::cout, std::cerr, is_console});
    std::cout.flush();
    SetConsoleOutputCP(code_page);
    return static_cast<int>(status);
}
