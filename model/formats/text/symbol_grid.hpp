#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "model/error.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// The rows of a text that is made of a few symbols, before anything is known of what they mean. A
/// symbol is a character, an emoji, or a field between commas or spaces.
struct SymbolGrid {
    struct Row {
        std::size_t line;                  ///< From 1.
        std::vector<std::size_t> symbols;  ///< As indexes into `names`.
    };

    std::vector<std::string> names;  ///< In the order in which they first stand.
    std::vector<Row> rows;
    std::size_t width =
        0;  ///< Of the longest. Only rows that have lost their trailing spaces are shorter.
    bool has_fields = false;
    std::string_view heading;  ///< The first line above the rows that has a letter.
};

/// Lines above and below the rows are left out. It refuses a text that has no such rows.
Result<SymbolGrid> split_into_symbols(std::string_view text, Progress& progress);

/// The characters of a text, each with any accent or emoji modifier that follows it.
std::vector<std::string_view> characters_of(std::string_view text);

}  // namespace smartmaze
