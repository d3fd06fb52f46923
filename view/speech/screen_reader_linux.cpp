#include <gtk/gtk.h>
#include <wx/window.h>

#include "view/speech/screen_reader.hpp"

namespace smartmaze {
namespace {

AtkObject* accessible_of(wxWindow* window) {
    return gtk_widget_get_accessible(window->GetConnectWidget());
}

}  // namespace

void name_for_screen_reader(wxWindow* control, const Label& label) {
    atk_object_set_name(accessible_of(control), label.name.c_str());
    atk_object_set_description(accessible_of(control), label.help.c_str());
}

struct ScreenReader::Platform {
    wxWindow* maze;
    wxWindow* caption;
};

ScreenReader::ScreenReader(wxWindow* maze, wxWindow* caption)
    : platform_{std::make_unique<Platform>(Platform{maze, caption})} {
    // Orca speaks a change of name for this role, but not for a canvas.
    atk_object_set_role(accessible_of(maze), ATK_ROLE_DRAWING_AREA);
    atk_object_set_role(accessible_of(caption), ATK_ROLE_NOTIFICATION);

    // ATK tells of a new name only if there was one before.
    atk_object_set_name(accessible_of(maze), "");
}

ScreenReader::~ScreenReader() = default;

void ScreenReader::say(const std::string& text, SpeechChannel /*channel*/) {
    atk_object_set_name(accessible_of(platform_->maze), text.c_str());
    if (platform_->maze->HasFocus()) return;

    AtkObject* const caption = accessible_of(platform_->caption);
    atk_object_set_name(caption, text.c_str());
    atk_object_notify_state_change(caption, ATK_STATE_SHOWING, TRUE);
}

void ScreenReader::describe_cell(const std::string& text) {
    AtkObject* const maze = accessible_of(platform_->maze);
    if (platform_->maze->HasFocus()) {
        // The class's own setter sends no notice, which Orca would speak over the move.
        ATK_OBJECT_GET_CLASS(maze)->set_description(maze, text.c_str());
    } else {
        atk_object_set_description(maze, text.c_str());
    }
}

bool ScreenReader::has_channels() {
    return false;
}

}  // namespace smartmaze
