#pragma once

#include <wx/window.h>

struct IRawElementProviderSimple;

namespace smartmaze {

/// The source of UI Automation notifications: a child that is shown, disabled and one pixel large.
class UiaNotifier : public wxWindow {
public:
    explicit UiaNotifier(wxWindow* parent);
    ~UiaNotifier() override;

    /// False if Windows is too old, or nobody is listening.
    bool notify(const wxString& text);

    WXLRESULT MSWWindowProc(WXUINT message, WXWPARAM w, WXLPARAM l) override;

private:
    IRawElementProviderSimple* provider_ = nullptr;
};

}  // namespace smartmaze
