// A UIAutomationCore.dll for tests, since Wine's has no notifications. Once a test has loaded it,
// the game gets it when it asks for the system's library of that name.
#include "tests/gui/uia_stand_in_windows.hpp"

#include <windows.h>

namespace {

smartmaze::test::UiaClient* client = nullptr;

}  // namespace

extern "C" {

__declspec(dllexport) void SetUiaClient(smartmaze::test::UiaClient* next) {
    client = next;
}

__declspec(dllexport) BOOL WINAPI UiaClientsAreListening() {
    return client != nullptr && client->is_listening() ? TRUE : FALSE;
}

__declspec(dllexport) HRESULT WINAPI
    UiaRaiseNotificationEvent(IRawElementProviderSimple* provider, int kind, int processing,
                              const wchar_t* text, const wchar_t* activity) {
    return client == nullptr ? S_OK
                             : client->on_notification(provider, kind, processing, text, activity);
}

__declspec(dllexport) LRESULT WINAPI
    UiaReturnRawElementProvider(HWND window, WPARAM /*w*/, LPARAM /*l*/,
                                IRawElementProviderSimple* provider) {
    if (client != nullptr) client->on_provider(window, provider);
    return 0;
}

__declspec(dllexport) HRESULT WINAPI
    UiaHostProviderFromHwnd(HWND window, IRawElementProviderSimple** host) {
    if (client != nullptr) client->on_host_wanted(window);
    *host = nullptr;
    return S_OK;
}
}
