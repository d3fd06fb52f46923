#pragma once

#include <string_view>

/// Real key presses, which go to whatever window has the focus. Each platform has its own file.
namespace smartmaze::test {

/// A key such as "Right", "F6" or "Ctrl+S".
void press(std::string_view key);

/// ASCII only.
void type(std::string_view text);

}  // namespace smartmaze::test
