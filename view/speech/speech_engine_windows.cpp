#include <wx/msw/wrapwin.h>

#include <sapi.h>
#include <wrl/client.h>

#include <cwchar>

#include "view/speech/speech_engine.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

using Microsoft::WRL::ComPtr;

template <class Interface>
ComPtr<Interface> create(REFCLSID id) {
    ComPtr<Interface> object;
    CoCreateInstance(id, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(object.GetAddressOf()));
    return object;
}

/// A voice's languages are hexadecimal ids between semicolons, its own one first.
LANGID language_of(ISpObjectToken& voice) {
    ComPtr<ISpDataKey> attributes;
    LPWSTR languages = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", attributes.GetAddressOf())) ||
        FAILED(attributes->GetStringValue(L"Language", &languages)))
        return LANG_NEUTRAL;

    const auto language = static_cast<LANGID>(std::wcstoul(languages, nullptr, 16));
    CoTaskMemFree(languages);
    return language;
}

/// SAPI lists the person's default voice first. Chinese needs the region too, which tells Mandarin
/// from Cantonese.
ComPtr<ISpObjectToken> find_voice(LANGID wanted) {
    const auto category = create<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory);
    ComPtr<IEnumSpObjectTokens> voices;
    if (!category || FAILED(category->SetId(SPCAT_VOICES, FALSE)) ||
        FAILED(category->EnumTokens(nullptr, nullptr, voices.GetAddressOf())))
        return nullptr;

    for (ComPtr<ISpObjectToken> voice;
         voices->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
        const LANGID language = language_of(*voice.Get());
        if (language == wanted || (PRIMARYLANGID(wanted) != LANG_CHINESE &&
                                   PRIMARYLANGID(language) == PRIMARYLANGID(wanted)))
            return voice;
    }
    return nullptr;
}

class Sapi : public SpeechEngine {
public:
    Sapi() : has_com_{SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))} {}
    ~Sapi() override {
        voice_.Reset();
        if (has_com_) CoUninitialize();
    }
    Sapi(const Sapi&) = delete;
    Sapi& operator=(const Sapi&) = delete;

    bool choose_voice(LANGID language) {
        const auto token = find_voice(language);
        if (token) voice_ = create<ISpVoice>(CLSID_SpVoice);
        return voice_ && SUCCEEDED(voice_->SetVoice(token.Get()));
    }

    void stop() override { voice_->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr); }

    bool speak(const std::string& text, int rate) override {
        voice_->SetRate((rate - 50) / 5);
        return SUCCEEDED(voice_->Speak(wx(text).wc_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr));
    }

private:
    bool has_com_;
    ComPtr<ISpVoice> voice_;
};

}  // namespace

std::unique_ptr<SpeechEngine> SpeechEngine::open(const std::string& language) {
    wxString name = wx(language);
    name.Replace("_", "-");
    auto engine = std::make_unique<Sapi>();
    const LCID locale = LocaleNameToLCID(name.wc_str(), LOCALE_ALLOW_NEUTRAL_NAMES);
    return engine->choose_voice(LANGIDFROMLCID(locale)) ? std::move(engine) : nullptr;
}

}  // namespace smartmaze
