#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>

#include "model/text_utils.hpp"
#include "tests/gui/keyboard.hpp"

namespace smartmaze::test {
namespace {

Display* display() {
    static Display* const connection = XOpenDisplay(nullptr);
    if (connection == nullptr) throw std::runtime_error{"there is no display"};
    return connection;
}

KeySym symbol_of(std::string_view name) {
    static const std::map<std::string_view, const char*> spellings{
        {"Ctrl", "Control_L"},      {"Shift", "Shift_L"},  {"Alt", "Alt_L"},
        {"Enter", "Return"},        {"Esc", "Escape"},     {"Space", "space"},
        {"Backspace", "BackSpace"}, {"PageUp", "Prior"},   {"PageDown", "Next"},
        {"[", "bracketleft"},       {"]", "bracketright"}, {";", "semicolon"},
        {"'", "apostrophe"}};
    const KeySym symbol =
        XStringToKeysym(spellings.contains(name) ? spellings.at(name) : std::string{name}.c_str());
    if (symbol == NoSymbol) throw std::invalid_argument{"no key is called " + std::string{name}};
    return symbol;
}

void strike(std::vector<KeySym> chord) {
    for (const Bool down : {True, False}) {
        for (const KeySym key : chord) {
            XTestFakeKeyEvent(display(), XKeysymToKeycode(display(), key), down, 0);
        }
        std::ranges::reverse(chord);
    }
    XSync(display(), False);
}

}  // namespace

void press(std::string_view key) {
    std::vector<KeySym> chord;
    for (const std::string_view part : split(key, "+")) chord.push_back(symbol_of(part));
    strike(chord);
}

void click(int x, int y) {
    XTestFakeMotionEvent(display(), -1, x, y, 0);
    for (const Bool down : {True, False}) XTestFakeButtonEvent(display(), 1, down, 0);
    XSync(display(), False);
}

void type(std::string_view text) {
    for (const char c : text) {
        const auto key = static_cast<KeySym>(static_cast<unsigned char>(c));  // as in Latin-1
        const bool shifted =
            (c >= 'A' && c <= 'Z') || std::string_view{"_#:()"}.find(c) != std::string_view::npos;
        strike(shifted ? std::vector{symbol_of("Shift"), key} : std::vector{key});
    }
}

}  // namespace smartmaze::test
