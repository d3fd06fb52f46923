#pragma once

#include <wx/event.h>

#include "model/settings/keymap.hpp"

namespace smartmaze {

/// Nothing for a key that cannot be given to an action: a modifier alone, Tab, which moves the
/// focus, and Insert and Caps Lock, which belong to the screen reader.
std::optional<Key> key_of(const wxKeyEvent& event);

/// Goes to the window that has the focus, with a gamepad's Key as its string. A window that handles
/// it takes the button for itself.
wxDECLARE_EVENT(gamepad_button_event, wxCommandEvent);

}  // namespace smartmaze
