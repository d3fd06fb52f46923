#include <wx/menu.h>
#include <wx/msw/wrapwin.h>
#include <array>
#include <vector>

#include "view/platform/native_focus.hpp"

namespace smartmaze {
namespace {

std::string without_mnemonic(const wchar_t* label) {
    return wxStripMenuCodes(label, wxStrip_All | wxStrip_CJKMnemonics).utf8_string();
}

std::string text_of(HWND window) {
    std::array<wchar_t, 512> text{};
    GetWindowTextW(window, text.data(), static_cast<int>(text.size()));
    return without_mnemonic(text.data());
}

/// The innermost, through any submenus.
std::optional<MenuFocus> highlighted_item(HMENU menu) {
    for (int i = 0; i < GetMenuItemCount(menu); ++i) {
        std::array<wchar_t, 512> label{};
        MENUITEMINFOW item{};
        item.cbSize = sizeof item;
        item.fMask = MIIM_STATE | MIIM_SUBMENU | MIIM_STRING;
        item.dwTypeData = label.data();
        item.cch = static_cast<UINT>(label.size());
        GetMenuItemInfoW(menu, static_cast<UINT>(i), TRUE, &item);
        if ((item.fState & MFS_HILITE) == 0) continue;

        const bool has_submenu = item.hSubMenu != nullptr;
        if (auto inner = has_submenu ? highlighted_item(item.hSubMenu) : std::nullopt) return inner;
        return MenuFocus{without_mnemonic(label.data()), (item.fState & MFS_CHECKED) != 0,
                         (item.fState & MFS_DISABLED) == 0, has_submenu};
    }
    return std::nullopt;
}

}  // namespace

std::optional<MenuFocus> menu_focus() {
    GUITHREADINFO thread{};
    thread.cbSize = sizeof thread;
    GetGUIThreadInfo(GetCurrentThreadId(), &thread);
    if ((thread.flags & GUI_INMENUMODE) == 0) return std::nullopt;
    return highlighted_item(GetMenu(thread.hwndMenuOwner)).value_or(MenuFocus{});
}

std::optional<WindowFocus> active_window_focus() {
    HWND window = GetActiveWindow();
    if (window == nullptr || window != GetForegroundWindow()) return std::nullopt;
    return WindowFocus{text_of(window), text_of(GetFocus())};
}

void send_key(NavigationKey key) {
    constexpr std::array<WORD, 10> codes{VK_UP,    VK_RIGHT,  VK_DOWN, VK_LEFT, VK_RETURN,
                                         VK_SPACE, VK_ESCAPE, VK_TAB,  VK_TAB,  VK_F10};
    std::vector<INPUT> inputs;
    const auto add = [&](WORD code, DWORD flags) {
        INPUT& input = inputs.emplace_back();
        input.type = INPUT_KEYBOARD;
        input.ki.wVk = code;
        input.ki.dwFlags = flags;
    };

    // Without that flag the arrows are the number pad's, which a screen reader keeps for itself.
    const DWORD extended = key <= NavigationKey::left ? KEYEVENTF_EXTENDEDKEY : 0;
    const WORD code = codes.at(static_cast<std::size_t>(key));
    if (key == NavigationKey::back_tab) add(VK_SHIFT, 0);
    add(code, extended);
    add(code, extended | KEYEVENTF_KEYUP);
    if (key == NavigationKey::back_tab) add(VK_SHIFT, KEYEVENTF_KEYUP);
    SendInput(static_cast<UINT>(inputs.size()), inputs.data(), sizeof(INPUT));
}

}  // namespace smartmaze
