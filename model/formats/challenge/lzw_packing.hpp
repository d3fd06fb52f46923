#pragma once

#include <optional>
#include <string>

/// Packs any text into ASCII letters and digits, which no chat or mail program alters.
namespace smartmaze {

constexpr std::string_view letter_alphabet =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The lowest digits of a number, in the alphabet's base.
std::string to_letters(std::size_t number, std::size_t length);
std::size_t from_letters(std::string_view letters);

/// Compresses by Lempel, Ziv and Welch's method, with two letters for each phrase.
std::string pack(std::string_view text);

/// Nothing for letters that pack() did not write, or that stand for more than so many bytes.
std::optional<std::string> unpack(std::string_view letters, std::size_t most_bytes);

}  // namespace smartmaze
