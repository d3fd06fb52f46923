#include <wx/access.h>
#include <wx/msw/wrapwin.h>
#include <wx/window.h>

#include "view/speech/screen_reader.hpp"
#include "view/speech/uia_windows.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// Supplies a window's accessible name, description and role, and leaves the rest to Windows.
class Named : public wxAccessible {
public:
    /// The window owns it.
    static Named* attach(wxWindow* window, wxAccRole role = wxROLE_NONE) {
        auto* const named = new Named{window, role};
        window->SetAccessible(named);
        return named;
    }

    wxAccStatus GetName(int child, wxString* text) override { return answer(child, text, name); }

    wxAccStatus GetDescription(int child, wxString* text) override {
        return answer(child, text, description);
    }

    wxAccStatus GetRole(int child, wxAccRole* role) override {
        return role_ == wxROLE_NONE ? wxACC_NOT_IMPLEMENTED : answer(child, role, role_);
    }

    void raise(int event) { NotifyEvent(event, GetWindow(), wxOBJID_CLIENT, wxACC_SELF); }

    wxString name;
    wxString description;

private:
    Named(wxWindow* window, wxAccRole role) : wxAccessible{window}, role_{role} {}

    template <class T>
    static wxAccStatus answer(int child, T* out, const T& value) {
        if (child != wxACC_SELF) return wxACC_NOT_IMPLEMENTED;
        *out = value;
        return wxACC_OK;
    }

    wxAccRole role_;
};

/// JAWS loads this into every program, and hears MSAA more reliably than notifications.
bool is_jaws_running() {
    return GetModuleHandleW(L"jhook.dll") != nullptr;
}

}  // namespace

void name_for_screen_reader(wxWindow* control, const Label& label) {
    Named* const named = Named::attach(control);
    named->name = wx(label.name);
    named->description = wx(label.help);
}

void name_row_for_screen_reader(wxWindow* /*table*/, const std::string& /*row*/) {
    // The table is the system's own, which tells of its rows by itself.
}

struct ScreenReader::Platform {
    Named* maze;
    Named* caption;
    UiaNotifier* notifier;
};

ScreenReader::ScreenReader(wxWindow* maze, wxWindow* caption)
    : platform_{std::make_unique<Platform>(Platform{Named::attach(maze, wxROLE_SYSTEM_DIAGRAM),
                                                    Named::attach(caption, wxROLE_SYSTEM_ALERT),
                                                    new UiaNotifier{maze->GetParent()}})} {
    name_maze(tr("Maze"));
}

ScreenReader::~ScreenReader() = default;

void ScreenReader::say(const std::string& text, SpeechChannel channel) {
    const auto& [maze, caption, notifier] = *platform_;
    maze->name = caption->name = wx(text);

    const bool tries_uia = channel == SpeechChannel::uia ||
                           (channel == SpeechChannel::automatic && !is_jaws_running());
    if (tries_uia && notifier->notify(wx(text))) return;

    if (maze->GetWindow()->HasFocus()) {
        maze->raise(wxACC_EVENT_OBJECT_NAMECHANGE);
    } else {
        caption->raise(wxACC_EVENT_SYSTEM_ALERT);
    }
}

void ScreenReader::name_maze(const std::string& text) {
    platform_->maze->name = wx(text);
}

void ScreenReader::describe_cell(const std::string& text) {
    platform_->maze->description = wx(text);
}

bool ScreenReader::has_channels() {
    return true;
}

}  // namespace smartmaze
