#include "model/formats/text/line_reader.hpp"

#include <algorithm>

#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

constexpr std::size_t tab_width = 8;
constexpr char32_t byte_order_mark = 0xFEFF;

char glyph_for(char32_t code) {
    if (code >= U'！' && code <= U'～') code = code - U'！' + '!';
    if (code >= 'A' && code <= 'Z') code = code - 'A' + 'a';
    if (code >= ' ' && code <= '~') return static_cast<char>(code);

    const auto is_among = [&](std::u32string_view some) { return some.find(code) != some.npos; };
    if (is_among(U"\u00A0\u2002\u2003\u3000░□⬜")) return ' ';
    if (is_among(U"█▉▇▓▒■⬛")) return '#';
    if (is_among(U"·・。•")) return '.';
    if (is_among(U"─━═")) return box::across;
    if (is_among(U"│┃║")) return box::upright;
    return code >= U'─' && code <= U'╿' ? box::joint : '?';
}

std::string glyphs_of(std::string_view text) {
    // Most lines are all ASCII, which needs no decoding.
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
    std::string glyphs{text.begin(), std::ranges::find_if_not(text, is_plain)};
    for (char& c : glyphs) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    text.remove_prefix(glyphs.size());

    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (code == '\t') {
            glyphs.append(tab_width - glyphs.size() % tab_width, ' ');
        } else if (code != byte_order_mark) {
            glyphs += glyph_for(code);
        }
    }
    glyphs.erase(glyphs.find_last_not_of(' ') + 1);  // npos + 1 is 0
    return glyphs;
}

}  // namespace

Error Line::error_at(std::size_t index, Error error) const {
    error.line = number;
    error.column = index + 1;
    return error;
}

std::optional<Line> LineReader::next() {
    while (!rest_.empty()) {
        const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
        const std::string_view text{rest_.begin(), std::ranges::find_if(rest_, ends_line)};
        rest_.remove_prefix(text.size());
        if (rest_.starts_with('\r')) rest_.remove_prefix(1);
        if (rest_.starts_with('\n')) rest_.remove_prefix(1);

        Line line{text, ++number_, glyphs_of(text)};
        if (!line.glyphs.empty()) return line;
    }
    return std::nullopt;
}

Error LineReader::first_ragged() const {
    LineReader lines = *this;
    const std::size_t length = LineReader{lines}.next().value_or(Line{}).glyphs.size();
    while (const auto line = lines.next()) {
        const std::size_t found = line->glyphs.size();
        if (found != length)
            return line->error_at(std::min(found, length), {ErrorCode::ragged_row});
    }
    return {ErrorCode::ragged_row};
}

LineReader LineReader::through_last(bool (*is_row)(const Line&)) const {
    LineReader lines = *this;
    while (!lines.rest_.empty()) {
        const std::size_t begins = lines.rest_.find_last_of("\r\n") + 1;  // npos + 1 is 0
        const auto last = LineReader{lines.rest_.substr(begins)}.next();
        if (last && is_row(*last)) break;
        lines.rest_ = lines.rest_.substr(0, std::max<std::size_t>(begins, 1) - 1);
    }
    return lines;
}

}  // namespace smartmaze
