#pragma once

#include <wx/string.h>

namespace smartmaze {

/// Our strings are UTF-8. The way back is wxString::utf8_string().
inline wxString wx(std::string_view text) {
    return wxString::FromUTF8(text.data(), text.size());
}

}  // namespace smartmaze
