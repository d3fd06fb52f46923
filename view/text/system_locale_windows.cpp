#include <wx/intl.h>

#include "view/text/system_locale.hpp"

namespace smartmaze {

std::string system_locale() {
    return wxLocale::GetLanguageCanonicalName(wxLocale::GetSystemLanguage()).utf8_string();
}

}  // namespace smartmaze
