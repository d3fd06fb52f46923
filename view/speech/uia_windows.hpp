#pragma once

#include <wx/window.h>

struct IRawElementProviderSimple;

namespace smartmaze {

/// The source of UI Automation notifications: a child that is shown, disabled and one pixel large.
class UiaNotifier : public wxWindow {
public:
    /// The values of Windows' NotificationProcessing, which MinGW's headers lack.
    enum class Processing {
        queue = 2,      ///< All
        interrupt = 3,  ///< MostRecent
    };

    explicit UiaNotifier(wxWindow* parent);
    ~UiaNotifier() override;

    /// False if Windows is too old, or nobody is listening.
    bool notify(const wxString& text, Processing processing);

    WXLRESULT MSWWindowProc(WXUINT message, WXWPARAM w, WXLPARAM l) override;

private:
    IRawElementProviderSimple* provider_ = nullptr;
};

}  // namespace smartmaze
