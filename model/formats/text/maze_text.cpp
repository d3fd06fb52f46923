#include "model/formats/text/maze_text.hpp"

#include <set>
#include "model/formats/challenge/challenge.hpp"
#include "model/formats/format.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/text/line_reader.hpp"
#include "model/formats/text/symbol_text.hpp"
#include "model/limits.hpp"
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

Result<Document> read_known_format(std::string_view text, Progress& progress) {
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

Result<Document> read_any_symbols(const SymbolGrid& grid, const NamedSymbols& named,
                                  Progress& progress) {
    return with_title(read_symbols(grid, named, progress), LineReader{grid.heading}.next());
}

/// Blocks with a space after each pass for plain ones, with every second column open.
bool is_spaced_out(const Maze& maze) {
    for (Cell cell = 0; cell < maze.grid.cell_count() && !maze.cut.empty(); ++cell) {
        if (maze.grid.point(cell).x % 2 == 0 && maze.cut.contains(cell)) return false;
    }
    return !maze.cut.empty();
}

/// A .num of 2 by 2 has only 0s and 1s, but unlike rows of blocks, its lines name different cells.
bool lists_cells(const SymbolGrid& grid) {
    constexpr std::size_t fields_in_a_num = 6;
    std::set<std::pair<std::size_t, std::size_t>> cells;
    for (const SymbolGrid::Row& row : grid.rows) {
        if (row.symbols.size() >= 2) cells.emplace(row.symbols[0], row.symbols[1]);
    }
    return grid.width == fields_in_a_num && cells.size() + 1 >= grid.rows.size();
}

}  // namespace

Result<Document> read_maze_text(std::string_view text, Progress& progress,
                                const NamedSymbols& named) {
    if (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
    if (trimmed(text).empty()) return Error{ErrorCode::empty_file};
    if (is_json(text)) return read_smaze(text, progress);

    if (text.size() > limits::symbol_text_bytes) {
        auto known = read_known_format(text, progress);
        const bool needs_symbols =
            named.any() || (!known && known.error().code == ErrorCode::unknown_format);
        if (needs_symbols)
            return error_with(ErrorCode::symbol_text_too_large, limits::symbol_text_bytes >> 20);
        return known;
    }

    auto known = named.any() ? Error{ErrorCode::unknown_format} : read_known_format(text, progress);
    if (known && !is_spaced_out(known->maze)) return known;
    const auto grid = split_into_symbols(text, progress);
    if (!grid || (known && !grid->has_fields)) return known;

    // A known format's refusal says more, unless it is only of a symbol that the format lacks.
    const ErrorCode refusal = known ? ErrorCode::unknown_format : known.error().code;
    const bool is_damaged = (!grid->has_fields || lists_cells(*grid)) &&
                            refusal != ErrorCode::unknown_format &&
                            refusal != ErrorCode::unknown_block;
    if (is_damaged) return known;
    auto general = read_any_symbols(*grid, named, progress);
    return general || (!known && refusal == ErrorCode::unknown_format) ? std::move(general)
                                                                       : std::move(known);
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
