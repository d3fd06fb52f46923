#include "view/text/translate.hpp"

#include <wx/arrstr.h>
#include <wx/intl.h>
#include <wx/translation.h>

#include "view/embedded_files.hpp"

namespace smartmaze {
namespace {

Language current = Language::en;

class EmbeddedCatalog : public wxTranslationsLoader {
public:
    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& language) override {
        if (language != "zh_CN") return nullptr;
        const std::string_view bytes = embedded::catalog_zh_CN();
        return wxMsgCatalog::CreateFromData(
            wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()), domain);
    }

    wxArrayString GetAvailableTranslations(const wxString& /*domain*/) const override {
        return {1, &chinese_};
    }

private:
    wxString chinese_ = "zh_CN";
};

Language system_language() {
    const wxString name = wxLocale::GetLanguageCanonicalName(wxLocale::GetSystemLanguage());
    return name.StartsWith("zh") ? Language::zh_CN : Language::en;
}

std::string joined(const std::vector<std::string>& parts, const std::string& pattern) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text = text.empty() ? part : fill(pattern, {text, part});
    }
    return text;
}

}  // namespace

void use_language(Language language) {
    current = language == Language::system ? system_language() : language;

    auto* const translations = new wxTranslations;
    wxTranslations::Set(translations);  // which owns it, and deletes the one before
    if (current == Language::zh_CN) {
        translations->SetLoader(new EmbeddedCatalog);
        translations->SetLanguage("zh_CN");
        translations->AddCatalog("smartmaze");
    }
}

Language language_in_use() {
    return current;
}

std::string fill(std::string_view pattern, const std::vector<std::string>& values) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool is_slot = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
        const auto index = is_slot ? static_cast<std::size_t>(pattern[i + 1] - '0') : values.size();
        if (index < values.size()) {
            text += values[index];
            i += 2;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string catalog::look_up(const char* context, const char* english) {
    return wxGetTranslation(wxString::FromUTF8(english), wxString{}, wxString::FromUTF8(context))
        .utf8_string();
}

std::string catalog::look_up(const char* one, const char* many, std::size_t count) {
    const auto n = static_cast<unsigned>(count);
    return wxGetTranslation(wxString::FromUTF8(one), wxString::FromUTF8(many), n).utf8_string();
}

std::string as_sentence(const std::string& words) {
    return tr_in("words made a sentence", "{0}.", words);
}

std::string sentences(const std::vector<std::string>& parts) {
    return joined(parts, catalog::look_up("two sentences", "{0} {1}"));
}

std::string clauses(const std::vector<std::string>& parts) {
    return joined(parts, catalog::look_up("two clauses", "{0}, {1}"));
}

std::string listed(const std::vector<std::string>& parts) {
    return joined(parts, catalog::look_up("two items of a list", "{0}, {1}"));
}

}  // namespace smartmaze
