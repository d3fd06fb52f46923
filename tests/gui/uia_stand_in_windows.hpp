#pragma once

#include <windows.h>

struct IRawElementProviderSimple;

namespace smartmaze::test {

/// Takes the calls that the game makes to the stand-in for UIAutomationCore.dll. A test hands one
/// to that library's SetUiaClient().
class UiaClient {
public:
    virtual bool is_listening() = 0;
    virtual HRESULT on_notification(IRawElementProviderSimple* provider, int kind, int processing,
                                    const wchar_t* text, const wchar_t* activity) = 0;
    /// A window's answer to WM_GETOBJECT. It is null when the window goes.
    virtual void on_provider(HWND window, IRawElementProviderSimple* provider) = 0;
    /// A provider asks for the default provider of its window.
    virtual void on_host_wanted(HWND window) = 0;

    virtual ~UiaClient() = default;
};

}  // namespace smartmaze::test
