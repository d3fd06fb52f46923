#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.hpp"

/// Small operations on UTF-8 text that people have typed.
namespace smartmaze {

std::string_view trimmed(std::string_view text);

/// The pieces between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Lower case and trimmed, with the full-width forms that a Chinese keyboard types made ASCII.
std::string normalize_input(std::string_view text);

/// Removes the first character of a text that is not empty, and returns it.
char32_t take_character(std::string_view& text);

/// Without the characters that would act on what stands round the text: those that override the
/// direction of writing, Unicode's own line breaks, and the two that XML forbids.
std::string without_controls(std::string_view text);

/// The same, and if it has right-to-left letters, between left-to-right marks, so that it does not
/// draw in the numbers and punctuation beside it. Unicode's isolates would do too, but are newer
/// than some of the text engines that must show them.
std::string isolated(std::string_view text);

/// Whether it would show nothing: it is empty, or only spaces and invisible characters.
bool is_blank(std::string_view text);

/// A title or a bookmark's name: one trimmed line within the limit.
Result<std::string> parse_name(std::string_view text);

/// The number that is the whole of the text.
template <class Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = [&] {
        if constexpr (std::floating_point<Number>) {
            return std::from_chars(text.data(), end, number);
        } else {
            return std::from_chars(text.data(), end, number, base);
        }
    }();
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

/// Lines of at most so many characters, broken after a sentence if one ends in time, and otherwise
/// between words.
std::vector<std::string_view> wrap(std::string_view text, std::size_t width);

/// Counts characters, not bytes.
std::size_t length_of(std::string_view text);

}  // namespace smartmaze
