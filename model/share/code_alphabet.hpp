#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// Codes that are read aloud and typed: of mazes, of rooms and in the gallery.
namespace smartmaze {

/// No 0, O, 1, I or L. That leaves a prime number of characters, on which the check depends.
constexpr std::string_view code_alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// Places in the alphabet.
using CodeDigits = std::vector<std::uint8_t>;

/// Writes it in groups, with a check character that catches any one typo or swap of neighbours.
std::string write_code(CodeDigits digits);

/// Forgives case, full-width forms, spaces and dashes. Nothing for a code that fails its check.
std::optional<CodeDigits> read_code(std::string_view text);

/// A code as write_code() spells it, from however it was typed.
std::optional<std::string> normalize_code(std::string_view text);

/// The same for one that may be spelt with a word for each letter, as "Mike Charlie Zulu 2…".
std::optional<std::string> normalize_spelt_code(std::string_view text);

/// Returns 64 cryptographically random bits.
using RandomSource = std::function<std::uint64_t()>;

/// Any prefix, which must be in the alphabet, then five random characters and the check.
std::string random_code(const RandomSource& random_source, std::optional<char> prefix = {});

/// A secret of 128 bits or more, which only programs pass on.
std::string random_token(const RandomSource& random_source);

/// Compares in constant time, so that timing does not reveal the secret.
bool constant_time_equal(std::string_view secret, std::string_view guess);

}  // namespace smartmaze
