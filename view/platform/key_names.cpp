#include "view/platform/key_names.hpp"

namespace smartmaze {
namespace {

struct NamedKey {
    const char* name;
    int code;
    int keypad_code;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {"Up", WXK_UP, WXK_NUMPAD_UP},
    {"Right", WXK_RIGHT, WXK_NUMPAD_RIGHT},
    {"Down", WXK_DOWN, WXK_NUMPAD_DOWN},
    {"Left", WXK_LEFT, WXK_NUMPAD_LEFT},
    {"Space", WXK_SPACE, WXK_NUMPAD_SPACE},
    {"Enter", WXK_RETURN, WXK_NUMPAD_ENTER},
    {"Esc", WXK_ESCAPE, WXK_ESCAPE},
    {"Backspace", WXK_BACK, WXK_BACK},
    {"Delete", WXK_DELETE, WXK_NUMPAD_DELETE},
    {"Home", WXK_HOME, WXK_NUMPAD_HOME},
    {"End", WXK_END, WXK_NUMPAD_END},
    {"PageUp", WXK_PAGEUP, WXK_NUMPAD_PAGEUP},
    {"PageDown", WXK_PAGEDOWN, WXK_NUMPAD_PAGEDOWN},
    {"+", '+', WXK_NUMPAD_ADD},
    {"+", '=', WXK_ADD},
    {"-", '-', WXK_NUMPAD_SUBTRACT},
});

std::optional<Key> bare_key(int code) {
    for (const NamedKey& key : named_keys) {
        if (code == key.code || code == key.keypad_code) return key.name;
    }
    if (code >= WXK_F1 && code <= WXK_F24) return 'F' + std::to_string(code - WXK_F1 + 1);
    if (code >= WXK_NUMPAD0 && code <= WXK_NUMPAD9)
        return "Num " + std::to_string(code - WXK_NUMPAD0);
    if (code > ' ' && code <= '~') return Key(1, static_cast<char>(code));
    return std::nullopt;
}

}  // namespace

wxDEFINE_EVENT(gamepad_button_event, wxCommandEvent);

std::optional<Key> key_of(const wxKeyEvent& event) {
    const auto bare = bare_key(event.GetKeyCode());
    if (!bare) return std::nullopt;

    // Many keyboards need Shift to type a plus at all.
    const bool shifted = event.ShiftDown() && bare != "+";
    return Key{event.ControlDown() ? "Ctrl+" : ""} + (event.AltDown() ? "Alt+" : "") +
           (shifted ? "Shift+" : "") + *bare;
}

}  // namespace smartmaze
