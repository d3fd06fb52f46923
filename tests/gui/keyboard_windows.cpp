#include <windows.h>

#include <algorithm>
#include <map>

#include "model/text_utils.hpp"
#include "tests/gui/keyboard.hpp"

namespace smartmaze::test {
namespace {

int code_of(std::string_view name) {
    static const std::map<std::string_view, int> codes{
        {"Ctrl", VK_CONTROL}, {"Shift", VK_SHIFT},    {"Alt", VK_MENU},     {"Enter", VK_RETURN},
        {"Esc", VK_ESCAPE},   {"Space", VK_SPACE},    {"Tab", VK_TAB},      {"Up", VK_UP},
        {"Right", VK_RIGHT},  {"Down", VK_DOWN},      {"Left", VK_LEFT},    {"Home", VK_HOME},
        {"End", VK_END},      {"Backspace", VK_BACK}, {"PageUp", VK_PRIOR}, {"PageDown", VK_NEXT}};
    if (name.size() == 1) return VkKeyScanA(name[0]) & 0xFF;
    return codes.contains(name) ? codes.at(name)
                                : VK_F1 + parse_number<int>(name.substr(1)).value() - 1;
}

void strike(std::vector<int> chord) {
    const auto send = [](int code, DWORD flags) {
        const DWORD extended = code >= VK_PRIOR && code <= VK_DOWN ? KEYEVENTF_EXTENDEDKEY : 0;
        const auto scan =
            static_cast<BYTE>(MapVirtualKeyW(static_cast<UINT>(code), MAPVK_VK_TO_VSC));
        keybd_event(static_cast<BYTE>(code), scan, flags | extended, 0);
    };
    for (const int code : chord) send(code, 0);
    std::ranges::reverse(chord);
    for (const int code : chord) send(code, KEYEVENTF_KEYUP);
}

}  // namespace

void press(std::string_view key) {
    std::vector<int> chord;
    for (const std::string_view part : split(key, "+")) chord.push_back(code_of(part));
    strike(chord);
}

void click(int x, int y) {
    SetCursorPos(x, y);
    mouse_event(MOUSEEVENTF_LEFTDOWN, 0, 0, 0, 0);
    mouse_event(MOUSEEVENTF_LEFTUP, 0, 0, 0, 0);
}

void type(std::string_view text) {
    for (const char c : text) {
        const int key = VkKeyScanA(c);
        const bool shifted = (key & 0x100) != 0;
        strike(shifted ? std::vector{VK_SHIFT, key & 0xFF} : std::vector{key & 0xFF});
    }
}

}  // namespace smartmaze::test
