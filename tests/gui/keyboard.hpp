#pragma once

#include <string_view>

/// Real key presses and clicks, which go to whatever window has the focus. Each platform has its
/// own file.
namespace smartmaze::test {

/// A key such as "Right", "F6" or "Ctrl+S".
void press(std::string_view key);

/// The left button, at a place on the screen.
void click(int x, int y);

/// ASCII only.
void type(std::string_view text);

}  // namespace smartmaze::test
