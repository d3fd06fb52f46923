#include "view/text/translate.hpp"

#include <wx/arrstr.h>
#include <wx/translation.h>
#include <deque>

#include <atomic>
#include <locale>
#include <mutex>
#include "model/text_utils.hpp"
#include "view/embedded_files.hpp"
#include "view/text/system_locale.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

std::atomic<Language> current = Language::en;
/// Even reading a wxString can write to it, so one thread uses the catalog at a time.
std::mutex catalog_mutex;

/// Loads one language's catalog from inside the program.
class EmbeddedCatalog : public wxTranslationsLoader {
public:
    explicit EmbeddedCatalog(const wxString& code) : code_{code} {}

    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& code) override {
        const std::string_view bytes = embedded_file(code.utf8_string() + ".mo");
        if (bytes.empty()) return nullptr;
        return wxMsgCatalog::CreateFromData(
            wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()), domain);
    }

    wxArrayString GetAvailableTranslations(const wxString& /*domain*/) const override {
        return {1, &code_};
    }

private:
    wxString code_;
};

void load(Language language, wxTranslations& translations) {
    if (language == Language::en) return;
    const wxString code = wx(name_of(language, language_names));
    translations.SetLoader(new EmbeddedCatalog{code});
    translations.SetLanguage(code);
    translations.AddCatalog("smartmaze");
}

/// The system's language and country if we have them, else its language in any country.
Language system_language() {
    const std::string code = system_locale();
    const auto without_country = [](std::string_view name) {
        return name.substr(0, name.find('_'));
    };
    const auto* const alike =
        std::ranges::find(language_names, without_country(code), without_country);
    if (alike == language_names.end()) return Language::en;
    return named<Language>(code, language_names)
        .value_or(static_cast<Language>(alike - language_names.begin()));
}

std::string joined(const std::vector<std::string>& parts, const std::string& pattern) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text = text.empty() ? isolated(part) : fill(pattern, {text, part});
    }
    return text;
}

}  // namespace

void use_language(Language language) {
    current = language == Language::system ? system_language() : language;

    const std::scoped_lock lock{catalog_mutex};
    auto* const translations = new wxTranslations;
    wxTranslations::Set(translations);  // which owns it, and deletes the one before
    load(current, *translations);
}

std::string language_name(Language language) {
    if (language == Language::system) return tr("As the system");
    // Translators: the name of your own language, as it is written in that language.
    const char* const english = phrase("English");
    wxTranslations translations;
    load(language, translations);
    const wxString* const name = translations.GetTranslatedString(wx(english));
    return name != nullptr ? name->utf8_string() : english;
}

std::vector<std::string> in_every_language(const char* english) {
    static const std::deque<wxTranslations> catalogs = [] {
        std::deque<wxTranslations> all;
        for (std::size_t i = 1; i < language_names.size(); ++i)
            load(static_cast<Language>(i), all.emplace_back());
        return all;
    }();

    std::vector<std::string> texts{english};
    for (const wxTranslations& each : catalogs) {
        if (const wxString* const text = each.GetTranslatedString(wx(english)))
            texts.push_back(text->utf8_string());
    }
    return texts;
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
            text += isolated(values[index]);
            i += 2;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string catalog::look_up(const char* context, const char* english) {
    if (current == Language::en) return english;
    const std::scoped_lock lock{catalog_mutex};
    return wxGetTranslation(wxString::FromUTF8(english), wxString{}, wxString::FromUTF8(context))
        .utf8_string();
}

std::string catalog::look_up(const char* one, const char* many, std::size_t count) {
    if (current == Language::en) return count == 1 ? one : many;
    const std::scoped_lock lock{catalog_mutex};
    const auto n = static_cast<unsigned>(count);
    return wxGetTranslation(wxString::FromUTF8(one), wxString::FromUTF8(many), n).utf8_string();
}

std::string as_sentence(const std::string& words) {
    return tr_in("words made a sentence", "{0}.", words);
}

std::string capitalised(std::string words) {
    if (!words.empty()) words.front() = std::toupper(words.front(), std::locale::classic());
    return words;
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
