#include <malloc.h>
#include <unistd.h>
#include <wx/app.h>
#include <wx/init.h>

#include <iostream>

#include "app/cli/commands.hpp"

namespace {

/// A command is short, so much of its time goes on the first touch of each page of memory. With one
/// heap for all threads, which keeps what is freed, each stage uses the pages of the one before.
void reuse_freed_memory() {
    constexpr int most_kept_bytes = 32 << 20;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, most_kept_bytes);
    mallopt(M_TRIM_THRESHOLD, most_kept_bytes);
}

}  // namespace

int main(int argc, char** argv) {
    reuse_freed_memory();
    wxDISABLE_DEBUG_SUPPORT();
    const wxInitializer wx;
    const smartmaze::cli::Streams streams{std::cin, std::cout, std::cerr,
                                          isatty(STDERR_FILENO) != 0};
    return static_cast<int>(smartmaze::cli::run({argv + 1, argv + argc}, streams));
}
