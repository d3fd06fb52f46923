#include "model/formats/challenge/lzw_packing.hpp"

#include <map>
#include <vector>

namespace smartmaze {
namespace {

constexpr std::size_t base = letter_alphabet.size();

// The numbers below 256 stand for bytes, and the rest for phrases. When all are taken, both sides
// forget their phrases, since a journal repeats other things than the walls before it.
constexpr std::size_t byte_values = 256;
constexpr std::size_t most_phrases = base * base - byte_values;

}  // namespace

std::string to_letters(std::size_t number, std::size_t length) {
    std::string letters(length, '0');
    for (; length > 0; number /= base) letters[--length] = letter_alphabet[number % base];
    return letters;
}

std::size_t from_letters(std::string_view letters) {
    std::size_t number = 0;
    for (const char letter : letters) number = number * base + letter_alphabet.find(letter);
    return number;
}

std::string pack(std::string_view text) {
    std::map<std::pair<std::size_t, char>, std::size_t> phrases;
    std::string letters;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t number = static_cast<unsigned char>(text[at++]);
        for (; at < text.size(); ++at) {
            const auto [longer, is_new] =
                phrases.try_emplace({number, text[at]}, byte_values + phrases.size());
            if (is_new) break;
            number = longer->second;
        }
        letters += to_letters(number, 2);
        if (phrases.size() == most_phrases) phrases.clear();
    }
    return letters;
}

std::optional<std::string> unpack(std::string_view letters, std::size_t most_bytes) {
    // A phrase is what one number stood for, with the byte that came next.
    std::vector<std::pair<std::size_t, std::size_t>> phrases;
    std::string text;
    for (; letters.size() >= 2 && text.size() <= most_bytes; letters.remove_prefix(2)) {
        const std::size_t number = from_letters(letters.substr(0, 2));
        if (number >= byte_values + phrases.size()) return std::nullopt;

        const std::size_t begin = text.size();
        if (number < byte_values) {
            text += static_cast<char>(number);
        } else {
            const auto [first, last] = phrases[number - byte_values];
            for (std::size_t i = first; i <= last; ++i) text += text[i];
        }
        phrases.emplace_back(begin, text.size());
        if (phrases.size() == most_phrases) phrases.clear();
    }
    if (!letters.empty() || text.size() > most_bytes) return std::nullopt;
    return text;
}

}  // namespace smartmaze
