#include <unistd.h>
#include <wx/init.h>

#include <iostream>

#include <malloc.h>
#include <wx/app.h>
#include "app/cli/commands.hpp"

int main(int argc, char** argv) {
    // A second thread's own heap would grow by a system call for each page.
    mallopt(M_ARENA_MAX, 1);
    wxDISABLE_DEBUG_SUPPORT();
    const wxInitializer wx;
    const smartmaze::cli::Streams streams{std::cin, std::cout, std::cerr,
                                          isatty(STDERR_FILENO) != 0};
    return static_cast<int>(smartmaze::cli::run({argv + 1, argv + argc}, streams));
}
