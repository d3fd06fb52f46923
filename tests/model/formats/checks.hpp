#pragma once

#include <catch2/catch_test_macros.hpp>

#include "model/formats/text/maze_text.hpp"

/// What the tests of the file formats have in common.
namespace smartmaze::test {

inline Document opened(Result<Document> document) {
    if (!document) {
        const Error& error = document.error();
        FAIL("fault " << static_cast<int>(error.code) << " at " << error.line << ':' << error.column
                      << ' ' << error.key);
    }
    return *std::move(document);
}

inline Maze maze_in(std::string_view text) {
    return opened(read_maze_text(text)).maze;
}

template <class T>
Error error_of(const Result<T>& result) {
    REQUIRE_FALSE(static_cast<bool>(result));
    return result.error();
}

inline void check_refused(std::string_view text, ErrorCode code, std::size_t line,
                          std::size_t column) {
    CAPTURE(text);
    const Error error = error_of(read_maze_text(text));
    CHECK(error.code == code);
    CHECK(error.line == line);
    CHECK(error.column == column);
}

inline bool same_walls(const Maze& a, const Maze& b) {
    return a.grid == b.grid && a.passages == b.passages;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// The same maze as editors and people leave it. The text ends with a newline.
inline std::vector<std::string> messy_forms(const std::string& text) {
    return {
        replaced(text, "\n", "\r\n"),
        replaced(text, "\n", "\r"),
        replaced(text, "\n", "\n\n"),
        replaced(text, "\n", "  \n"),
        "   " + replaced(text, "\n", "\n   "),
        "\t" + replaced(text, "\n", "\n\t"),
        "\xEF\xBB\xBF" + text,
        "\n\n" + text + "\n \n",
        "My maze\n=======\n\n" + text + "\nSolved on Monday.\n",
        "```\n" + text + "```\n",
        text.substr(0, text.size() - 1),
        replaced(replaced(text, "S", "s"), "G", "g"),
        replaced(replaced(text, "S", "Ｓ"), " ", "　"),
    };
}

}  // namespace smartmaze::test
