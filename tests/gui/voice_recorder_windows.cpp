// With the C form of the interfaces, the stand-in need write only the methods that are called.
#define CINTERFACE
#include <windows.h>

#include <sapi.h>

#include <array>
#include <cstring>
#include <mutex>
#include <type_traits>

#include "tests/gui/voice_recorder.hpp"

namespace smartmaze::test {
namespace {

/// An object that lives for good, and has one interface.
template <class Interface>
struct Object : Interface {
    Object() : Interface{&methods} {
        methods.AddRef = methods.Release = [](Interface*) { return ULONG{1}; };
        methods.QueryInterface = [](Interface* self, REFIID, void** out) {
            *out = self;
            return S_OK;
        };
    }

    std::remove_cv_t<std::remove_pointer_t<decltype(Interface::lpVtbl)>> methods{};
};

struct Token : Object<ISpObjectToken> {
    Token(const wchar_t* language_id, const char* language_code)
        : id{language_id}, code{language_code} {
        methods.OpenKey = [](ISpObjectToken* self, LPCWSTR, ISpDataKey** key) {
            *key = reinterpret_cast<ISpDataKey*>(self);  // which it derives from
            return S_OK;
        };
        methods.GetStringValue = [](ISpObjectToken* self, LPCWSTR, LPWSTR* value) {
            const std::wstring_view text = static_cast<Token*>(self)->id;
            const std::size_t bytes = (text.size() + 1) * sizeof(wchar_t);
            *value = static_cast<LPWSTR>(std::memcpy(CoTaskMemAlloc(bytes), text.data(), bytes));
            return S_OK;
        };
    }

    const wchar_t* id;
    const char* code;
};

std::string utf8_of(const wchar_t* text) {
    std::string bytes(wcslen(text) * 3 + 1, '\0');
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), static_cast<int>(bytes.size()), nullptr,
                        nullptr);
    bytes.resize(std::strlen(bytes.data()));
    return bytes;
}

/// SAPI with a Cantonese, a Mandarin and a British voice.
struct Sapi {
    Sapi();

    std::array<Token, 3> tokens{Token{L"C04", "yue"}, Token{L"804", "zh"}, Token{L"809;9", "en"}};
    std::size_t next_token = 0;
    Object<IEnumSpObjectTokens> voices;
    Object<ISpObjectTokenCategory> category;
    Object<ISpVoice> voice;
    Object<IClassFactory> category_factory;
    Object<IClassFactory> voice_factory;

    std::mutex mutex;
    VoiceRecorder::Speech next{};
    std::vector<VoiceRecorder::Speech> speeches;
};

Sapi sapi;

Sapi::Sapi() {
    voices.methods.Next = [](IEnumSpObjectTokens*, ULONG, ISpObjectToken** token, ULONG*) {
        if (sapi.next_token == sapi.tokens.size()) return S_FALSE;
        *token = &sapi.tokens.at(sapi.next_token++);
        return S_OK;
    };
    category.methods.SetId = [](ISpObjectTokenCategory*, LPCWSTR id, BOOL) {
        return wcscmp(id, SPCAT_VOICES) == 0 ? S_OK : E_INVALIDARG;
    };
    category.methods.EnumTokens = [](ISpObjectTokenCategory*, LPCWSTR, LPCWSTR,
                                     IEnumSpObjectTokens** out) {
        sapi.next_token = 0;
        *out = &sapi.voices;
        return S_OK;
    };

    voice.methods.SetVoice = [](ISpVoice*, ISpObjectToken* token) {
        sapi.next.language = static_cast<Token*>(token)->code;
        return S_OK;
    };
    voice.methods.SetRate = [](ISpVoice*, LONG rate) {
        sapi.next.rate = static_cast<int>(rate) * 5 + 50;
        return S_OK;
    };
    voice.methods.Speak = [](ISpVoice*, LPCWSTR text, DWORD flags, ULONG*) {
        if (text == nullptr) return S_OK;
        sapi.next.text = utf8_of(text);
        sapi.next.is_plain =
            (flags & (SPF_IS_NOT_XML | SPF_IS_XML | SPF_IS_FILENAME)) == SPF_IS_NOT_XML;
        const std::lock_guard lock{sapi.mutex};
        sapi.speeches.push_back(sapi.next);
        return S_OK;
    };

    category_factory.methods.CreateInstance = [](IClassFactory*, IUnknown*, REFIID, void** out) {
        *out = &sapi.category;
        return S_OK;
    };
    voice_factory.methods.CreateInstance = [](IClassFactory*, IUnknown*, REFIID, void** out) {
        *out = &sapi.voice;
        return S_OK;
    };
}

}  // namespace

struct VoiceRecorder::Platform {
    std::vector<DWORD> registrations;
};

// A class that is registered in the voice thread's apartment is found before any in the registry.
VoiceRecorder::VoiceRecorder() : platform_{std::make_unique<Platform>()} {
    CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    const auto add = [&](REFCLSID id, IClassFactory* factory) {
        CoRegisterClassObject(id, reinterpret_cast<IUnknown*>(factory), CLSCTX_INPROC_SERVER,
                              REGCLS_MULTIPLEUSE, &platform_->registrations.emplace_back());
    };
    add(CLSID_SpObjectTokenCategory, &sapi.category_factory);
    add(CLSID_SpVoice, &sapi.voice_factory);
}

VoiceRecorder::~VoiceRecorder() {
    for (const DWORD registration : platform_->registrations) CoRevokeClassObject(registration);
    CoUninitialize();
    sapi.speeches.clear();
}

std::vector<VoiceRecorder::Speech> VoiceRecorder::speeches() const {
    const std::lock_guard lock{sapi.mutex};
    return sapi.speeches;
}

bool VoiceRecorder::has_sounded() const {
    return !speeches().empty();
}

}  // namespace smartmaze::test
