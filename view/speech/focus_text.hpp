#pragma once

#include <optional>
#include <string>

namespace smartmaze {

/// What has the focus, in the words that a screen reader would use.
struct FocusText {
    std::string window{};           ///< The title of the active window.
    const void* control = nullptr;  ///< Only to tell one control from another of the same name.
    std::string name{};             ///< With what kind of control it is.
    std::string value{};
    std::string help{};
    std::optional<std::size_t> caret{};  ///< In a text field, in characters.
};

/// None while another program is active.
std::optional<FocusText> focus_text();

/// What to say when the focus, its value or its caret has changed. Empty if none has.
std::string describe_change(const FocusText& before, const FocusText& now);

}  // namespace smartmaze
