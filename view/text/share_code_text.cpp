#include "view/text/share_code_text.hpp"

#include "model/text_utils.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::string labelled_code(const std::string& code) {
    return tr("Code {0}", code);
}

Result<MazeSpec> read_labelled_code(std::string_view text) {
    // The label ends in "code" or in a Chinese character. No code has an O, or one of those.
    constexpr char32_t first_ideograph = 0x4E00;
    constexpr char32_t last_ideograph = 0x9FFF;
    const std::string typed = normalize_input(text);
    std::size_t first = 0;
    for (std::string_view rest = typed; !rest.empty();) {
        const char32_t last = take_character(rest);
        const std::string_view before{typed.data(), typed.size() - rest.size()};
        if (before.ends_with("code") || (last >= first_ideograph && last <= last_ideograph))
            first = before.size();
    }
    if (first > 0) first = std::min(typed.find_first_not_of(" :", first), typed.size());
    return read_share_code(typed.substr(first));
}

}  // namespace smartmaze
