#include "model/text_utils.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

using CodeRange = std::pair<char32_t, char32_t>;

constexpr auto line_breaks = std::to_array<CodeRange>({{0x80, 0x9F}, {0x2028, 0x2029}});
constexpr auto controls =
    std::to_array<CodeRange>({{0x202A, 0x202E}, {0x2066, 0x2069}, {0xFFFE, 0xFFFF}});

/// Unicode's blocks for right-to-left scripts, and its right-to-left mark.
constexpr auto right_to_left = std::to_array<CodeRange>({{0x590, 0x8FF},
                                                         {0x200F, 0x200F},
                                                         {0xFB1D, 0xFDFF},
                                                         {0xFE70, 0xFEFC},
                                                         {0x10800, 0x10FFF},
                                                         {0x1E800, 0x1EFFF}});

/// Unicode's White_Space and Default_Ignorable_Code_Point, and the blank braille cell.
// clang-format off
constexpr auto invisible = std::to_array<CodeRange>({
    {0, 0x20}, {0x7F, 0xA0}, {0xAD, 0xAD}, {0x34F, 0x34F}, {0x61C, 0x61C}, {0x115F, 0x1160},
    {0x1680, 0x1680}, {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F},
    {0x205F, 0x206F}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFE00, 0xFE0F},
    {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFF8}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A},
    {0xE0000, 0xE0FFF}});
// clang-format on

bool is_in(std::span<const CodeRange> ranges, char32_t code) {
    return std::ranges::any_of(
        ranges, [code](CodeRange range) { return code >= range.first && code <= range.second; });
}

/// The ASCII equivalent of the full-width character at the front of the text, if it is one.
std::optional<char> ascii_equivalent(std::string_view text) {
    if (text.size() < 3 || (text.front() & 0xF0) != 0xE0) return std::nullopt;
    const char32_t code = take_character(text);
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
        const auto twin = ascii_equivalent(text);
        const char c = twin.value_or(text.front());
        result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        text.remove_prefix(twin ? 3 : 1);
    }
    return std::string{trimmed(result)};
}

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int ones = std::countl_one(lead);
    const auto size = std::min(text.size(), static_cast<std::size_t>(std::max(ones, 1)));

    char32_t code = lead & (0x7FU >> ones);
    for (const char byte : text.substr(1, size - 1))
        code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
    text.remove_prefix(size);
    return code;
}

std::string without_controls(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char* const begin = text.data();
        const char32_t code = take_character(text);
        if (is_in(line_breaks, code)) {
            result += ' ';
        } else if (!is_in(controls, code)) {
            result.append(begin, text.data());
        }
    }
    return result;
}

std::string isolated(std::string_view text) {
    constexpr std::string_view mark = "\u200E";
    std::string result = without_controls(text);
    bool needs_marks = false;
    while (!text.empty() && !needs_marks) needs_marks = is_in(right_to_left, take_character(text));
    if (needs_marks && !result.starts_with(mark)) result.insert(0, mark);
    if (needs_marks && !result.ends_with(mark)) result.append(mark);
    return result;
}

bool is_blank(std::string_view text) {
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (!is_in(invisible, code) && !is_in(controls, code)) return false;
    }
    return true;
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

std::vector<std::string_view> wrap(std::string_view text, std::size_t width) {
    constexpr std::u32string_view full_stops = U"。！？";
    constexpr std::u32string_view word_ends = U" ，、；：";
    std::vector<std::string_view> lines;
    for (text = trimmed(text); !text.empty();) {
        // Each is what would be left for the next line.
        std::string_view rest = text;
        std::optional<std::string_view> after_sentence;
        std::optional<std::string_view> after_word;
        for (std::size_t count = 0; count < width && !rest.empty(); ++count) {
            const char32_t c = take_character(rest);
            const bool is_before_space = rest.starts_with(' ');
            if (full_stops.find(c) != std::u32string_view::npos ||
                (is_before_space && (c == '.' || c == '!' || c == '?')))
                after_sentence = rest;
            if (is_before_space || word_ends.find(c) != std::u32string_view::npos)
                after_word = rest;
        }
        if (!rest.empty()) rest = after_sentence.value_or(after_word.value_or(rest));
        lines.push_back(trimmed(text.substr(0, text.size() - rest.size())));
        text = trimmed(rest);
    }
    return lines;
}

}  // namespace smartmaze
