#include "model/online/name_validation.hpp"

#include "model/formats/json/json.hpp"
#include "model/online/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::online {

bool is_one_line(const std::string& text) {
    const auto line = parse_name(text);
    return line && *line == text;
}

ProtocolResult<std::string> check_name(std::string_view text) {
    const auto name = parse_name(without_controls(text));
    if (!name || is_blank(*name) || length_of(*name) > most_name_characters || !json::is_utf8(text))
        return ProtocolError{ProtocolErrorCode::bad_name, most_name_characters};
    return *name;
}

}  // namespace smartmaze::online
