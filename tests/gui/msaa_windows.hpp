#pragma once

#include <windows.h>

#include <oleacc.h>

#include "app/storage/files.hpp"

namespace smartmaze::test {

struct Heard {
    std::string name;
    std::string description;
    std::string help;
    LONG role = 0;
};

/// What a screen reader gets for the object that an event names.
inline Heard read_through_msaa(HWND window, LONG object, LONG child) {
    IAccessible* accessible = nullptr;
    VARIANT self{};
    if (FAILED(AccessibleObjectFromEvent(window, static_cast<DWORD>(object),
                                         static_cast<DWORD>(child), &accessible, &self))) {
        return {};
    }
    const auto text_of = [&](auto getter) {
        BSTR text = nullptr;
        (accessible->*getter)(self, &text);
        std::string utf8 = text == nullptr ? "" : from_path(std::wstring{text});
        SysFreeString(text);
        return utf8;
    };
    VARIANT role{};
    accessible->get_accRole(self, &role);
    Heard heard{text_of(&IAccessible::get_accName), text_of(&IAccessible::get_accDescription),
                text_of(&IAccessible::get_accHelp), role.vt == VT_I4 ? role.lVal : 0};
    accessible->Release();
    return heard;
}

}  // namespace smartmaze::test
