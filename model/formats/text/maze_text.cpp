#include "model/formats/text/maze_text.hpp"

#include "model/formats/challenge/challenge.hpp"
#include "model/formats/format.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/text/line_reader.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

using Reader = FormatSpec::TextReader;

constexpr int most_lines_above = 20;
constexpr std::string_view title_label = "Title: ";
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

const Reader* reader_for(const LineReader& lines) {
    const Reader* found = nullptr;
    for (const FormatSpec& format : all_formats()) {
        const Reader& reader = format.reader;
        const bool outranks =
            reader.read != nullptr && (found == nullptr || reader.rank < found->rank);
        if (outranks && reader.recognises(lines)) found = &reader;
    }
    return found;
}

bool is_json(std::string_view text) {
    return trimmed(text).starts_with('{');
}

/// Rules and Markdown fences are no titles.
bool is_decoration(const Line& line) {
    return trimmed(line.text).starts_with("```") ||
           line.glyphs.find_first_not_of({' ', '-', '=', box::across}) == std::string::npos;
}

Result<Document> with_title(Result<Document> document, const std::optional<Line>& heading) {
    if (!document || !heading) return document;

    std::string_view text = trimmed(heading->text);
    if (text.starts_with(title_label)) text.remove_prefix(title_label.size());
    if (const auto title = parse_name(text)) document->title = *title;
    return document;
}

}  // namespace

Result<Document> read_maze_text(std::string_view text, Progress& progress) {
    if (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
    if (trimmed(text).empty()) return Error{ErrorCode::empty_file};
    if (is_json(text)) return read_smaze(text, progress);

    // What looks like a damaged challenge may be only a title, so the other readers are still
    // tried.
    ErrorCode otherwise = ErrorCode::unknown_format;
    if (holds_challenge(text)) {
        auto read = read_challenge(text, progress);
        if (read) return read;

        otherwise = read.error().code;
    }

    LineReader lines{text};
    std::optional<Line> heading;
    for (int above = 0; above <= most_lines_above; ++above) {
        const bool is_labelled =
            LineReader{lines}.next().value_or(Line{}).text.starts_with(title_label);
        if (const Reader* const reader = is_labelled ? nullptr : reader_for(lines))
            return with_title(reader->read(lines, progress), heading);
        auto line = lines.next();
        if (!heading && line && !is_decoration(*line)) heading = std::move(line);
    }
    return Error{otherwise};
}

std::string heading_for(const std::string& title) {
    const auto line = LineReader{title}.next();
    if (!line) return "";

    const bool needs_label = reader_for(LineReader{title}) != nullptr || is_json(title) ||
                             is_decoration(*line) || title.starts_with(title_label) ||
                             title.starts_with(utf8_mark) ||
                             box::is_stroke((*line)[line->indent()]);
    return std::string{needs_label ? title_label : ""} + title + "\n\n";
}

}  // namespace smartmaze
