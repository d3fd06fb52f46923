#include "model/formats/text/symbol_grid.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include "model/text_utils.hpp"

namespace smartmaze {

namespace {

using Symbols = std::vector<std::string_view>;

constexpr std::size_t least_side = 3;
constexpr std::size_t most_symbols = 64;

struct TextLine {
    std::size_t number;
    std::string_view text;
    Symbols symbols{};
};

std::string_view without_any_of(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);  // npos + 1 is 0
}

std::vector<TextLine> lines_that_are_not_blank(std::string_view text) {
    std::vector<TextLine> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
        if (!trimmed(line).empty()) lines.push_back({number, line});
    }
    return lines;
}

/// A row may be a list in a program, as in `maze = [[1, 0, 1],`.
std::string_view inside_brackets(std::string_view line) {
    if (const auto opening = line.find_last_of("[{"); opening != line.npos)
        line.remove_prefix(opening + 1);
    return line.substr(0, line.find_first_of("]}"));
}

/// An empty field is a space, as a spreadsheet writes an empty cell.
Symbols fields_between_commas(std::string_view line) {
    line = inside_brackets(line);
    Symbols fields;
    for (std::size_t at = 0; at <= line.size();) {
        const std::size_t end = std::min(line.find_first_of(",;\t", at), line.size());
        const std::string_view field = without_any_of(trimmed(line.substr(at, end - at)), "\"' ");
        fields.push_back(field.empty() ? " " : field);
        at = end + 1;
    }
    return fields;
}

/// None unless each is one character or a short number, since corridors are spaces too.
Symbols fields_between_spaces(std::string_view line) {
    Symbols fields = split(inside_brackets(line), " ");
    const auto is_symbol = [](std::string_view field) {
        const bool is_number = field.size() <= 3 &&
                               field.find_first_not_of("-.0123456789") == field.npos &&
                               field.find_first_of("0123456789") != field.npos;
        return is_number || characters_of(field).size() == 1;
    };
    return std::ranges::all_of(fields, is_symbol) ? fields : Symbols{};
}

/// A row may be a string in a program, as in `"#  #",`.
Symbols characters_of_row(std::string_view line) {
    if (const auto quoted = without_any_of(line, " \t[],");
        quoted.size() > 2 && quoted.front() == quoted.back() &&
        (quoted.front() == '"' || quoted.front() == '\''))
        return characters_of(quoted.substr(1, quoted.size() - 2));
    return characters_of(line.substr(0, line.find_last_not_of(" \t") + 1));
}

/// Whether most of the lines have the same number of fields.
bool has_fields(const std::vector<TextLine>& lines, Symbols (*split_line)(std::string_view)) {
    std::map<std::size_t, std::size_t> lines_by_count;
    for (const TextLine& line : lines) ++lines_by_count[split_line(line.text).size()];
    return std::ranges::any_of(lines_by_count, [&](const auto& each) {
        return each.first >= least_side && each.second >= least_side &&
               each.second * 2 > lines.size();
    });
}

/// From the first to the last line that is mostly of the text's commonest symbols.
std::span<const TextLine> rows_among(std::span<const TextLine> lines) {
    std::map<std::string_view, std::size_t> counts;
    std::size_t total = 0;
    for (const TextLine& line : lines) {
        for (const std::string_view symbol : line.symbols) ++counts[symbol];
        total += line.symbols.size();
    }

    const auto is_shown = [](std::string_view symbol) { return symbol != " "; };
    const auto is_common = [&](std::string_view symbol) {
        return is_shown(symbol) && counts[symbol] * 14 >= total;
    };
    const auto is_row = [&](const TextLine& line) {
        const auto common = std::ranges::count_if(line.symbols, is_common);
        const bool is_empty_row = std::ranges::none_of(line.symbols, is_shown);
        return line.symbols.size() >= least_side &&
               (is_empty_row || common * 2 > std::ranges::count_if(line.symbols, is_shown));
    };
    const auto first = std::ranges::find_if(lines, is_row);
    auto last = lines.end();
    while (last != first && !is_row(last[-1])) --last;

    // A row that is full of marks or of a solution is still as long as its neighbour. One that is
    // nearly all spaces may not be, but has at most the two ends beside its walls.
    const auto goes_with = [&](const TextLine& line, const TextLine& row) {
        const auto kinds = std::set(line.symbols.begin(), line.symbols.end()).size();
        const auto common = std::ranges::count_if(line.symbols, is_common);
        const bool is_as_long =
            line.symbols.size() == row.symbols.size() || line.text.size() == row.text.size();
        if (is_as_long && kinds * 2 <= std::max(line.symbols.size(), row.symbols.size()))
            return true;
        return std::max(line.number, row.number) - std::min(line.number, row.number) == 1 &&
               common > 0 && std::ranges::count_if(line.symbols, is_shown) - common <= 2;
    };
    auto begin = first;
    while (first != last && begin != lines.begin() && goes_with(begin[-1], *begin)) --begin;
    while (first != last && last != lines.end() && goes_with(*last, last[-1])) ++last;
    return {begin, last};
}

/// A spreadsheet pads with empty rows and columns. Where other fields are empty too, they are
/// floor.
void drop_padding(std::vector<TextLine>& lines) {
    const auto is_empty = [](std::string_view field) { return field == " "; };
    std::vector<bool> is_used;
    for (const TextLine& line : lines) {
        is_used.resize(std::max(is_used.size(), line.symbols.size()));
        for (std::size_t x = 0; x < line.symbols.size(); ++x)
            is_used[x] = is_used[x] || !is_empty(line.symbols[x]);
    }

    std::vector<TextLine> kept;
    std::size_t with_empty_fields = 0;
    for (const TextLine& line : lines) {
        TextLine packed{line.number, line.text};
        for (std::size_t x = 0; x < line.symbols.size(); ++x) {
            if (is_used[x]) packed.symbols.push_back(line.symbols[x]);
        }
        if (std::ranges::all_of(packed.symbols, is_empty)) continue;
        with_empty_fields += std::ranges::any_of(packed.symbols, is_empty) ? 1U : 0U;
        kept.push_back(std::move(packed));
    }
    // A title above the maze has empty fields beside it.
    if (with_empty_fields * 3 <= kept.size()) lines = std::move(kept);
}

/// One name for a whole number, however it is written: 1, 1.0, 1E+00 or １.
std::string name_of_field(std::string_view field) {
    const auto number = parse_number<double>(normalize_input(field));
    const bool is_whole = number && std::abs(*number) < 1000 && *number == std::round(*number);
    return is_whole ? std::to_string(std::lround(*number)) : std::string{field};
}

bool has_a_letter(const TextLine& line) {
    return !line.text.starts_with("sep=") && !line.text.ends_with('[') &&
           std::ranges::any_of(line.text,
                               [](char c) {
                                   return static_cast<unsigned char>(c) > 127 ||
                                          (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
                               }) &&
           !trimmed(line.text).starts_with("```");
}

}  // namespace

std::vector<std::string_view> characters_of(std::string_view text) {
    constexpr char32_t joiner = 0x200D;
    const auto is_modifier = [](char32_t code) {
        return code == joiner || code == 0x20E3 || (code >= 0x300 && code <= 0x36F) ||
               (code >= 0x1F3FB && code <= 0x1F3FF);
    };
    // These only choose between a symbol's plain and coloured forms, which mean the same.
    const auto is_selector = [](char32_t code) { return code == 0xFE0E || code == 0xFE0F; };

    Symbols characters;
    for (char32_t previous = 0; !text.empty();) {
        const char* const begin = text.data();
        const char32_t code = take_character(text);
        if (is_selector(code)) continue;

        if (!characters.empty() && (is_modifier(code) || previous == joiner)) {
            if (characters.back() != " ")
                characters.back() = {characters.back().data(), text.data()};
        } else {
            characters.push_back(
                code == 0xA0 || code == 0x3000 ? " " : std::string_view{begin, text.data()});
        }
        previous = characters.back() == " " ? 0 : code;
    }
    return characters;
}

Result<SymbolGrid> split_into_symbols(std::string_view text, Progress& progress) {
    std::vector<TextLine> lines = lines_that_are_not_blank(text);
    const auto split_line = has_fields(lines, fields_between_commas)   ? fields_between_commas
                            : has_fields(lines, fields_between_spaces) ? fields_between_spaces
                                                                       : characters_of_row;
    progress.begin(text.size());
    for (TextLine& line : lines) {
        line.symbols = split_line(line.text);
        progress.advance(line.text.size());
    }

    if (split_line == fields_between_commas) drop_padding(lines);
    const auto rows = rows_among(lines);
    if (rows.size() < least_side) return Error{ErrorCode::unknown_format};
    SymbolGrid grid;
    grid.has_fields = split_line != characters_of_row;
    const std::span<const TextLine> above{lines.data(), rows.data()};
    if (const auto heading = std::ranges::find_if(above, has_a_letter); heading != above.end())
        grid.heading = heading->text;

    std::size_t indent = grid.has_fields ? 0 : SIZE_MAX;
    for (const TextLine& row : rows) {
        const auto shown = std::ranges::find_if(
            row.symbols, [](std::string_view symbol) { return symbol != " "; });
        indent = std::min(indent, static_cast<std::size_t>(shown - row.symbols.begin()));
    }
    std::map<std::string, std::size_t> indexes;
    for (const TextLine& row : rows) {
        SymbolGrid::Row& added = grid.rows.emplace_back(SymbolGrid::Row{row.number, {}});
        for (const std::string_view symbol : std::span{row.symbols}.subspan(indent)) {
            const auto [found, is_new] = indexes.try_emplace(
                grid.has_fields ? name_of_field(symbol) : std::string{symbol}, grid.names.size());
            if (is_new) grid.names.push_back(found->first);
            if (grid.names.size() > most_symbols) return Error{ErrorCode::unknown_format};
            added.symbols.push_back(found->second);
        }
        grid.width = std::max(grid.width, added.symbols.size());
    }
    return grid;
}

}  // namespace smartmaze
