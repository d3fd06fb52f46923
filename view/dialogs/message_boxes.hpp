#pragma once

#include <optional>
#include <string>

class wxWindow;

/// The system's message boxes, with buttons in the player's language and not the system's.
namespace smartmaze {

void show_message(wxWindow* parent, const std::string& title, const std::string& text,
                  bool is_warning);
bool ask_to_go_on(wxWindow* parent, const std::string& question, const std::string& go_on);
std::optional<bool> ask_whether_to_save(wxWindow* parent);

/// The answer to F1.
void explain_focus(wxWindow* parent);

}  // namespace smartmaze
