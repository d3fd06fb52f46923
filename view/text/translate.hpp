#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "model/settings/setting.hpp"

/// Sentences in the player's language, as UTF-8. Any thread may look one up.
namespace smartmaze {

void use_language(Language language);

/// Never Language::system.
Language language_in_use();

/// A language is named in itself, so that it can be found from any other.
std::string language_name(Language language);

/// A text in English and in each language that translates it, whichever is in use.
std::vector<std::string> in_every_language(const char* english);

/// Marks a text for the catalog where it is written, to be looked up later by tr().
constexpr const char* phrase(const char* english) {
    return english;
}

/// Puts the values in place of {0}, {1} and so on. What they hold is never read as a pattern,
/// and is isolated(), so that no name or title can rearrange the sentence round it.
std::string fill(std::string_view pattern, const std::vector<std::string>& values);

namespace catalog {

std::string look_up(const char* context, const char* english);
std::string look_up(const char* one, const char* many, std::size_t count);

inline std::string as_text(std::string_view text) {
    return std::string{text};
}

std::string as_text(std::integral auto number) {
    return std::to_string(number);
}

}  // namespace catalog

template <class... Values>
std::string tr(const char* english, const Values&... values) {
    return fill(catalog::look_up("", english), {catalog::as_text(values)...});
}

/// For English that is translated differently in different places.
template <class... Values>
std::string tr_in(const char* context, const char* english, const Values&... values) {
    return fill(catalog::look_up(context, english), {catalog::as_text(values)...});
}

/// For a sentence about a count, which is its {0}.
template <class... Values>
std::string tr_count(const char* one, const char* many, std::size_t count,
                     const Values&... values) {
    return fill(catalog::look_up(one, many, count),
                {catalog::as_text(count), catalog::as_text(values)...});
}

std::string as_sentence(const std::string& words);
/// For words of the game's own that also stand inside sentences. It changes only an English letter.
std::string capitalised(std::string words);

// Each of these joins texts as the language does, and leaves out the empty ones.
std::string sentences(const std::vector<std::string>& parts);
std::string clauses(const std::vector<std::string>& parts);
std::string listed(const std::vector<std::string>& parts);

}  // namespace smartmaze
