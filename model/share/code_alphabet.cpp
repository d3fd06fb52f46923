#include "model/share/code_alphabet.hpp"

#include <algorithm>
#include <array>

#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

constexpr std::size_t code_base = code_alphabet.size();

/// The checksum: each digit has three times the weight of the next. The base is prime and no weight
/// is zero or equal to its neighbour's, so any typo or swap changes the sum.
std::size_t weighed(const CodeDigits& digits) {
    std::size_t sum = 1;
    for (const std::uint8_t digit : digits) sum = (sum * 3 + digit) % code_base;
    return sum;
}

/// Besides ASCII, what word processors and Chinese keyboards put between groups.
std::size_t separator_length(std::string_view text) {
    constexpr auto separators = std::to_array<std::string_view>(
        {" ", "-", "_", ".", ",", "\t", "\r", "\n", "\u00A0", "\u200B", "\u2010", "\u2011",
         "\u2013", "\u2014", "\u3001", "\u3002"});
    for (const std::string_view separator : separators) {
        if (text.starts_with(separator)) return separator.size();
    }
    return 0;
}

}  // namespace

std::string write_code(CodeDigits digits) {
    digits.push_back(0);
    digits.back() = static_cast<std::uint8_t>((code_base - weighed(digits)) % code_base);

    const std::size_t group = digits.size() % 4 == 1 || digits.size() == 6 ? 3 : 4;
    std::string code;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i % group == 0 && i > 0 && i + 1 < digits.size()) code += '-';
        code += code_alphabet[digits[i]];
    }
    return code;
}

std::optional<CodeDigits> read_code(std::string_view text) {
    static const std::string alphabet = normalize_input(code_alphabet);
    const std::string plain = normalize_input(text);

    CodeDigits digits;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t skipped = separator_length(rest);
        if (skipped == 0) {
            const auto digit = alphabet.find(rest.front());
            if (digit == std::string::npos) return std::nullopt;
            digits.push_back(static_cast<std::uint8_t>(digit));
        }
        rest.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    if (digits.size() < 2 || weighed(digits) != 0) return std::nullopt;
    digits.pop_back();
    return digits;
}

std::optional<std::string> normalize_code(std::string_view text) {
    const auto digits = read_code(text);
    return digits ? std::optional{write_code(*digits)} : std::nullopt;
}

std::optional<std::string> normalize_spelt_code(std::string_view text) {
    if (auto code = normalize_code(text)) return code;

    const std::string plain = normalize_input(text);
    std::string initials;
    for (const std::string_view word : split(plain, " ,.")) initials += word.front();
    return normalize_code(initials);
}

std::string random_code(const RandomSource& random_source, std::optional<char> prefix) {
    CodeDigits digits(5);
    for (auto& digit : digits) digit = static_cast<std::uint8_t>(random_source() % code_base);
    if (prefix)
        digits.insert(digits.begin(), static_cast<std::uint8_t>(code_alphabet.find(*prefix)));
    return write_code(digits);
}

std::string random_token(const RandomSource& random_source) {
    std::string token(26, ' ');
    for (char& c : token) c = code_alphabet[random_source() % code_base];
    return token;
}

bool constant_time_equal(std::string_view secret, std::string_view guess) {
    if (secret.size() != guess.size()) return false;

    int difference = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) difference |= secret[i] ^ guess[i];
    return difference == 0;
}

}  // namespace smartmaze
