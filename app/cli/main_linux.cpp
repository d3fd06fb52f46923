#include <wx/init.h>

#include <iostream>

#include "app/cli/commands.hpp"

int main(int argc, char** argv) {
    const wxInitializer wx;
    return static_cast<int>(
        smartmaze::cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr}));
}
