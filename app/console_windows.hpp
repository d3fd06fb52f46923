#pragma once

#include <windows.h>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace smartmaze {

/// Has the console take our output as UTF-8. The code page belongs to the console, which outlives
/// the program, so it is put back.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() {
        std::fflush(nullptr);
        SetConsoleOutputCP(code_page_);
    }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    UINT code_page_ = GetConsoleOutputCP();
};

/// The arguments of wmain(), without the program's name.
inline std::vector<std::string> utf8_arguments(int argc, wchar_t** argv) {
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) {
        const std::u8string utf8 = std::filesystem::path{argv[i]}.u8string();
        arguments.emplace_back(utf8.begin(), utf8.end());
    }
    return arguments;
}

}  // namespace smartmaze
