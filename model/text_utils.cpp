#include "model/text_utils.hpp"

#include <algorithm>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

/// The ASCII equivalent of the full-width character at the front of the text, if it is one.
std::optional<char> narrow_twin(std::string_view text) {
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    if (text.size() < 3 || (byte(0) & 0xF0) != 0xE0) return std::nullopt;

    const int code = (byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F);
    if (code == 0x3000) return ' ';
    if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');
    return std::nullopt;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (auto from = text.find_first_not_of(separators); from != std::string_view::npos;) {
        const auto to = text.find_first_of(separators, from);
        pieces.push_back(text.substr(from, to - from));
        from = text.find_first_not_of(separators, to);
    }
    return pieces;
}

std::string normalize_input(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto twin = narrow_twin(text);
        const char c = twin.value_or(text.front());
        result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        text.remove_prefix(twin ? 3 : 1);
    }
    return std::string{trimmed(result)};
}

Result<std::string> parse_name(std::string_view text) {
    if (length_of(text) > limits::name_characters)
        return error_with(ErrorCode::name_too_long, limits::name_characters);
    std::string name{text};
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return std::string{trimmed(name)};
}

std::size_t length_of(std::string_view text) {
    const auto begins_character = [](unsigned char c) { return (c & 0xC0) != 0x80; };
    return static_cast<std::size_t>(std::ranges::count_if(text, begins_character));
}

}  // namespace smartmaze
