#include "view/speech/uia_windows.hpp"

#include <wx/msw/wrapwin.h>

#include <ole2.h>
#include <uiautomationcore.h>

namespace smartmaze {
namespace {

/// MinGW's headers and older systems lack these, so they are looked up when first needed.
struct Uia {
    template <class Function>
    Function* find(const char* name) const {
        if (library == nullptr) return nullptr;
        return reinterpret_cast<Function*>(reinterpret_cast<void*>(GetProcAddress(library, name)));
    }

    using Provider = IRawElementProviderSimple;
    using HostOf = HRESULT WINAPI(HWND, Provider**);
    using Answer = LRESULT WINAPI(HWND, WPARAM, LPARAM, Provider*);
    using IsHeard = BOOL WINAPI();
    using Raise = HRESULT WINAPI(Provider*, int kind, int processing, BSTR text, BSTR activity);

    HMODULE library =
        LoadLibraryExW(L"UIAutomationCore.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    HostOf* host_of = find<HostOf>("UiaHostProviderFromHwnd");
    Answer* answer = find<Answer>("UiaReturnRawElementProvider");
    IsHeard* is_heard = find<IsHeard>("UiaClientsAreListening");
    Raise* raise = find<Raise>("UiaRaiseNotificationEvent");

    bool is_whole() const { return host_of && answer && is_heard && raise; }
};

const Uia& uia() {
    static const Uia functions;
    return functions;
}

/// A minimal provider, for raising notifications. It is no control, so a screen reader that walks
/// through the window passes over it.
class Provider final : public IRawElementProviderSimple {
public:
    explicit Provider(HWND window) : window_{window} {}

    ULONG STDMETHODCALLTYPE AddRef() override {
        return static_cast<ULONG>(InterlockedIncrement(&references_));
    }

    ULONG STDMETHODCALLTYPE Release() override {
        const LONG left = InterlockedDecrement(&references_);
        if (left == 0) delete this;
        return static_cast<ULONG>(left);
    }

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void** object) override {
        const bool known = id == __uuidof(IUnknown) || id == __uuidof(IRawElementProviderSimple);
        *object = known ? this : nullptr;
        if (known) AddRef();
        return known ? S_OK : E_NOINTERFACE;
    }

    HRESULT STDMETHODCALLTYPE get_ProviderOptions(ProviderOptions* options) override {
        *options = ProviderOptions_ServerSideProvider;
        return S_OK;
    }

    HRESULT STDMETHODCALLTYPE GetPatternProvider(PATTERNID /*id*/, IUnknown** pattern) override {
        *pattern = nullptr;
        return S_OK;
    }

    HRESULT STDMETHODCALLTYPE GetPropertyValue(PROPERTYID id, VARIANT* value) override {
        constexpr PROPERTYID is_keyboard_focusable = 30009;
        constexpr PROPERTYID is_control_element = 30016;
        constexpr PROPERTYID is_content_element = 30017;

        VariantInit(value);
        if (id == is_keyboard_focusable || id == is_control_element || id == is_content_element) {
            value->vt = VT_BOOL;
            value->boolVal = VARIANT_FALSE;
        }
        return S_OK;
    }

    HRESULT STDMETHODCALLTYPE
    get_HostRawElementProvider(IRawElementProviderSimple** host) override {
        return uia().host_of(window_, host);
    }

private:
    HWND window_;
    LONG references_ = 1;
};

}  // namespace

UiaNotifier::UiaNotifier(wxWindow* parent) : wxWindow{parent, wxID_ANY, {0, 0}, {1, 1}} {
    Disable();
    if (uia().is_whole()) provider_ = new Provider{GetHWND()};
}

UiaNotifier::~UiaNotifier() {
    if (provider_ == nullptr) return;
    uia().answer(GetHWND(), 0, 0, nullptr);  // lets UI Automation drop what it holds for the window
    provider_->Release();
}

bool UiaNotifier::notify(const wxString& text, Processing processing) {
    constexpr int kind_other = 4;
    if (provider_ == nullptr || !uia().is_heard()) return false;

    BSTR words = SysAllocString(text.wc_str());
    BSTR activity = SysAllocString(L"SmartMaze");
    const HRESULT result =
        uia().raise(provider_, kind_other, static_cast<int>(processing), words, activity);
    SysFreeString(words);
    SysFreeString(activity);
    return SUCCEEDED(result);
}

WXLRESULT UiaNotifier::MSWWindowProc(WXUINT message, WXWPARAM w, WXLPARAM l) {
    constexpr LONG root_object = -25;  // UiaRootObjectId
    if (message == WM_GETOBJECT && static_cast<LONG>(l) == root_object && provider_ != nullptr)
        return uia().answer(GetHWND(), w, l, provider_);
    return wxWindow::MSWWindowProc(message, w, l);
}

}  // namespace smartmaze
