#include "model/formats/text/symbol_text.hpp"

#include <algorithm>
#include <map>
#include "model/formats/text/ascii_walls.hpp"
#include "model/formats/text/block_text.hpp"

namespace smartmaze {

namespace {

bool has_symbol(const SymbolGrid& grid, std::string_view name) {
    return std::ranges::count(grid.names, name) > 0;
}

bool has_spaces(const SymbolGrid& grid) {
    return !grid.has_fields && has_symbol(grid, " ");
}

bool has_top_border(const SymbolGrid& grid, const SymbolRoles& found) {
    const auto walls = std::ranges::count_if(grid.rows.front().symbols, [&](std::size_t symbol) {
        return found.roles[symbol] == SymbolRole::wall;
    });
    return static_cast<std::size_t>(walls) * 2 > grid.width;
}

/// Or with even more blank lines than that.
bool is_double_spaced(const SymbolGrid& grid) {
    return grid.rows.back().line - grid.rows.front().line >= (grid.rows.size() - 1) * 2;
}

/// Only spaces can have been lost from the end of a row.
std::optional<Error> find_ragged_row(const SymbolGrid& grid) {
    std::map<std::size_t, std::size_t> rows_by_length;
    std::size_t symbols = 0;
    for (const SymbolGrid::Row& row : grid.rows) {
        ++rows_by_length[row.symbols.size()];
        symbols += row.symbols.size();
    }
    const bool may_be_short = has_spaces(grid) && grid.width * grid.rows.size() <= symbols * 2;
    const std::size_t usual = std::ranges::max_element(rows_by_length, {}, [](const auto& each) {
                                  return each.second;
                              })->first;
    for (const SymbolGrid::Row& row : grid.rows) {
        if (row.symbols.size() != usual && !may_be_short)
            return Error{ErrorCode::ragged_row, {}, row.line};
    }
    return std::nullopt;
}

/// A drawing of lines may have a row outside its border, for the marks beside its gaps.
void fold_in_outer_row(std::string& outer, std::string& border) {
    if (outer.find_first_of("-|") != std::string::npos || border.find('-') == std::string::npos)
        return;
    for (std::size_t x = 0; x < std::min(outer.size(), border.size()); ++x) {
        if (outer[x] == 'S' || outer[x] == 'G') border[x] = outer[x];
    }
    outer.clear();
}

}  // namespace

Result<Document> read_symbols(const SymbolGrid& grid, const NamedSymbols& named,
                              Progress& progress) {
    const auto ragged = find_ragged_row(grid);
    if (ragged) {
        // Only rows of a few symbols are a maze at all.
        constexpr std::size_t most_in_a_maze = 8;
        return grid.names.size() <= most_in_a_maze ? *ragged : Error{ErrorCode::unknown_format};
    }
    const auto found = find_roles(grid, named);
    if (!found) return found.error();

    const bool has_lines = !grid.has_fields && has_symbol(grid, "-") && has_symbol(grid, "|");
    // Inside a border, the reader of blocks can tell trimmed spaces from a damaged row.
    const bool keeps_spaces = has_lines || (has_spaces(grid) && has_top_border(grid, *found));
    const char floor = keeps_spaces ? ' ' : '.';
    const auto glyph_for = [&](std::size_t symbol) {
        const std::string& name = grid.names[symbol];
        const char wall = !has_lines ? '#' : name == "-" || name == "|" ? name.front() : '+';
        return std::array{floor, wall, 'S', 'G'}.at(static_cast<std::size_t>(found->roles[symbol]));
    };
    std::vector<std::string> rows;
    for (const SymbolGrid::Row& row : grid.rows)
        std::ranges::transform(row.symbols, std::back_inserter(rows.emplace_back()), glyph_for);
    if (!keeps_spaces) {
        for (std::string& row : rows) row.resize(grid.width, floor);
    }
    if (has_lines) {
        fold_in_outer_row(rows.front(), rows[1]);
        fold_in_outer_row(rows.back(), rows.end()[-2]);
    }

    // Each row keeps its line, for the errors.
    const bool blank_lines_are_floor = !keeps_spaces && has_spaces(grid) && !is_double_spaced(grid);
    std::string text(grid.rows.front().line - 1, '\n');
    for (std::size_t i = 0, line = grid.rows.front().line; i < rows.size(); ++i, ++line) {
        for (; line < grid.rows[i].line; ++line)
            text += std::string(blank_lines_are_floor ? grid.width : 0, floor) + '\n';
        text += rows[i] + '\n';
    }
    auto document = (has_lines ? read_posts : read_blocks)(LineReader{text}, progress);
    if (document) document->ends_assumed |= found->ends_assumed;
    return document;
}

}  // namespace smartmaze
