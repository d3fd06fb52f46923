#include <wx/access.h>
#include <wx/msw/wrapwin.h>
#include <wx/spinctrl.h>
#include <wx/window.h>

#include <commctrl.h>

#include <memory>
#include <optional>
#include <string>

#include "view/speech/screen_reader.hpp"
#include "view/speech/uia_windows.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// Supplies a window's accessible name, description, help and role, and leaves the rest to Windows.
class Named : public wxAccessible {
public:
    /// The window owns it.
    static Named* attach(wxWindow* window, wxAccRole role = wxROLE_NONE) {
        auto* const named = new Named{window, role};
        window->SetAccessible(named);
        return named;
    }

    wxAccStatus GetName(int child, wxString* text) override {
        return name ? answer(child, text, *name) : wxACC_NOT_IMPLEMENTED;
    }

    wxAccStatus GetDescription(int child, wxString* text) override {
        return answer(child, text, description);
    }

    wxAccStatus GetHelpText(int child, wxString* text) override {
        return answer(child, text, help);
    }

    wxAccStatus GetRole(int child, wxAccRole* role) override {
        return role_ == wxROLE_NONE ? wxACC_NOT_IMPLEMENTED : answer(child, role, role_);
    }

    void raise(int event) { NotifyEvent(event, GetWindow(), wxOBJID_CLIENT, wxACC_SELF); }

    /// NVDA reads the description. Narrator reads the help, which is UI Automation's HelpText.
    void explain(const std::string& text) { description = help = wx(text); }

    void label_as(const Label& label) {
        name = wx(label.name);
        explain(label.help);
    }

    std::optional<wxString> name;
    wxString description;
    wxString help;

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

/// A native window that takes the focus for its control, as a number field's edit box and a radio
/// box's buttons do. wxWidgets has no wxWindow for it, and a wxAccessible needs one.
class ControlPart : public wxWindow {
public:
    /// The part lives as long as the native window.
    static Named* attach(HWND handle) {
        auto* const part = new ControlPart{handle};
        SetWindowSubclass(handle, on_message, reinterpret_cast<UINT_PTR>(part), 0);
        return Named::attach(part);
    }

    ~ControlPart() override { SetHWND(nullptr); }  // or wxWidgets would destroy the native window

private:
    explicit ControlPart(HWND handle) { SetHWND(handle); }

    static LRESULT CALLBACK on_message(HWND handle, UINT message, WPARAM w, LPARAM l, UINT_PTR id,
                                       DWORD_PTR /*data*/) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps the pointer as a number
        auto* const part = reinterpret_cast<ControlPart*>(id);
        if (message == WM_GETOBJECT && static_cast<LONG>(l) == OBJID_CLIENT)
            return part->wxWindow::MSWWindowProc(message, w, l);
        if (message == WM_NCDESTROY) {
            RemoveWindowSubclass(handle, on_message, id);
            delete part;
        }
        return DefSubclassProc(handle, message, w, l);
    }
};

/// JAWS and Dolphin's screen readers load these into every program. They hear MSAA, and may ignore
/// notifications.
bool is_msaa_reader_running() {
    return GetModuleHandleW(L"jhook.dll") != nullptr ||
           GetModuleHandleW(L"dolwinhk.dll") != nullptr;
}

/// An open menu leaves the keyboard's focus where it was, but takes the screen reader's.
bool is_being_read(const wxWindow* window) {
    GUITHREADINFO thread{};
    thread.cbSize = sizeof thread;
    GetGUIThreadInfo(GetCurrentThreadId(), &thread);
    return window->HasFocus() && (thread.flags & GUI_INMENUMODE) == 0;
}

}  // namespace

void name_for_screen_reader(wxWindow* control, const Label& label) {
    Named::attach(control)->label_as(label);

    // A control's parts are its siblings.
    for (HWND sibling = GetWindow(control->GetHWND(), GW_HWNDFIRST); sibling != nullptr;
         sibling = GetWindow(sibling, GW_HWNDNEXT)) {
        if (sibling == control->GetHWND() || !control->ContainsHWND(sibling)) continue;

        Named* const part = ControlPart::attach(sibling);
        if (dynamic_cast<wxSpinCtrl*>(control) != nullptr) {
            part->label_as(label);
        } else {
            // A radio button has its own name, and the description belongs to its group.
            part->help = wx(label.help);
        }
    }
}

bool is_screen_reader_running() {
    BOOL is_declared = FALSE;
    SystemParametersInfoW(SPI_GETSCREENREADER, 0, &is_declared, 0);

    // Narrator does not set that flag.
    HANDLE narrator = OpenMutexW(SYNCHRONIZE, FALSE, L"NarratorRunning");
    if (narrator != nullptr) CloseHandle(narrator);
    return is_declared != FALSE || narrator != nullptr || is_msaa_reader_running();
}

// NVDA reads a dialog's static texts as it opens, but not its status bar.
void mark_as_help_line(wxWindow* label) {
    Named::attach(label, wxROLE_SYSTEM_STATUSBAR);
}

void name_row_for_screen_reader(wxWindow* /*table*/, const std::string& /*row*/) {
    // The table is the system's own, which tells of its rows by itself.
}

struct ScreenReader::Platform {
    Named* maze;
    Named* caption;
    UiaNotifier* notifier;
    bool has_used_uia = false;  ///< For the last message.

    /// NVDA shows a notification in braille for a few seconds, and then what it last knew of the
    /// maze. A change of state makes it look again, and unlike a change of name is not spoken.
    void refresh_braille() const {
        if (has_used_uia && is_being_read(maze->GetWindow()))
            maze->raise(wxACC_EVENT_OBJECT_STATECHANGE);
    }
};

ScreenReader::ScreenReader(wxWindow* maze, wxWindow* caption)
    : platform_{std::make_unique<Platform>(Platform{Named::attach(maze, wxROLE_SYSTEM_DIAGRAM),
                                                    Named::attach(caption, wxROLE_SYSTEM_ALERT),
                                                    new UiaNotifier{maze->GetParent()}})} {}

ScreenReader::~ScreenReader() = default;

void ScreenReader::say(const std::string& text, SpeechChannel channel) {
    auto& [maze, caption, notifier, has_used_uia] = *platform_;
    maze->name = caption->name = wx(text);

    const bool tries_uia = channel == SpeechChannel::uia ||
                           (channel == SpeechChannel::automatic && !is_msaa_reader_running());
    const bool is_in_maze = is_being_read(maze->GetWindow());
    using enum UiaNotifier::Processing;
    has_used_uia = tries_uia && notifier->notify(wx(text), is_in_maze ? interrupt : queue);

    if (has_used_uia) {
        platform_->refresh_braille();
    } else if (is_in_maze) {
        maze->raise(wxACC_EVENT_OBJECT_NAMECHANGE);
    } else {
        caption->raise(wxACC_EVENT_SYSTEM_ALERT);
    }
}

void ScreenReader::name_maze(const std::string& text) {
    platform_->maze->name = wx(text);
}

void ScreenReader::describe_cell(const std::string& text) {
    if (platform_->maze->description == wx(text)) return;
    platform_->maze->explain(text);
    platform_->refresh_braille();
}

bool ScreenReader::has_channels() {
    return true;
}

}  // namespace smartmaze
