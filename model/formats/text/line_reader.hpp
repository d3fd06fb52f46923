#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/error.hpp"

namespace smartmaze {

/// What box-drawing characters become in Line::glyphs.
namespace box {
constexpr char across = '\1';
constexpr char upright = '\2';
constexpr char joint = '\3';

constexpr bool is_stroke(char glyph) {
    return glyph == across || glyph == upright || glyph == joint;
}
}  // namespace box

/// A line of a maze in text, which is not blank.
struct Line {
    std::string_view text;  ///< As it was written.
    std::size_t number;

    /// A byte for each column, in lower case and without trailing spaces. Full-width forms are
    /// ASCII, filled shapes are '#', and any other character is '?'.
    std::string glyphs;

    std::size_t indent() const { return glyphs.find_first_not_of(' '); }

    /// Past the end of the line there are spaces, which editors drop.
    char operator[](std::size_t index) const { return index < glyphs.size() ? glyphs[index] : ' '; }

    Error error_at(std::size_t index, Error error) const;
};

/// Reads the lines of UTF-8 text one at a time. A copy continues from the same position.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_{text} {}

    /// Skips blank lines.
    std::optional<Line> next();

    /// These lines up to the last that passes the test, which leaves out notes under a maze.
    LineReader through_last(bool (*is_row)(const Line&)) const;

    /// The error for a maze that needed another line after those that were read.
    Error cut_short() const { return {ErrorCode::cut_short, {}, number_ + 1, 1}; }

    /// Whether the text is too short to hold this many glyphs. Rows may have lost their trailing
    /// spaces, but one long row among short ones must not allocate a huge maze.
    bool is_too_little_for(std::size_t glyphs) const { return glyphs > rest_.size() * 16 + 10'000; }

    /// The error for the first line that is not as long as the one at the top.
    Error first_ragged() const;

    std::size_t bytes_left() const { return rest_.size(); }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

}  // namespace smartmaze
