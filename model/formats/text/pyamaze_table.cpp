#include "model/formats/text/pyamaze_table.hpp"

#include <algorithm>
#include <charconv>
#include "model/text_utils.hpp"

namespace smartmaze {

namespace {

constexpr std::string_view pyamaze_separators = " ,;\"()";

/// The row and the column from 1, and then a 1 for each opening to the east, west, north and south.
using PyamazeRow = std::array<int, 6>;

std::optional<PyamazeRow> parse_pyamaze_row(const Line& line) {
    const auto fields = split(line.glyphs, pyamaze_separators);
    PyamazeRow row{};
    if (fields.size() != row.size()) return std::nullopt;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const char* const end = fields[i].data() + fields[i].size();
        const auto [stop, error] = std::from_chars(fields[i].data(), end, row.at(i));
        const bool is_in_range = i < 2 ? row.at(i) >= 1 : row.at(i) == 0 || row.at(i) == 1;
        if (stop != end || error != std::errc{} || !is_in_range) return std::nullopt;
    }
    return row;
}

}  // namespace

bool begins_pyamaze(const LineReader& lines) {
    const auto top = LineReader{lines}.next();
    return top && split(top->glyphs, pyamaze_separators) ==
                      std::vector<std::string_view>{"cell", "e", "w", "n", "s"};
}

Result<Document> read_pyamaze(const LineReader& lines, Progress& progress) {
    LineReader reader = lines;
    reader.next();
    std::vector<PyamazeRow> cells;
    int rows = 0;
    int columns = 0;
    progress.begin(reader.bytes_left());
    while (const auto line = reader.next()) {
        const auto cell = parse_pyamaze_row(*line);
        if (!cell) return line->error_at(0, {ErrorCode::bad_pyamaze_row});
        rows = std::max(rows, (*cell)[0]);
        columns = std::max(columns, (*cell)[1]);
        cells.push_back(*cell);
        progress.advance(line->text.size());
    }
    if (cells.empty()) return reader.cut_short();

    // In order, each cell must be where its number says.
    std::ranges::sort(cells);
    for (std::int64_t i = 0;
         i < std::max(std::int64_t{rows} * columns, std::int64_t{std::ssize(cells)}); ++i) {
        const auto at = static_cast<std::size_t>(i);
        if (at > 0 && at < cells.size() && cells[at][0] == cells[at - 1][0] &&
            cells[at][1] == cells[at - 1][1])
            return error_with(ErrorCode::cell_twice, cells[at][1], cells[at][0]);
        if (at >= cells.size() || cells[at][0] != i / columns + 1 ||
            cells[at][1] != i % columns + 1)
            return error_with(ErrorCode::cell_missing, i % columns + 1, i / columns + 1);
    }

    const auto grid = Grid::make(Shape::square, columns, rows);
    if (!grid) return grid.error();
    Maze maze{*grid};
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        const auto [row, column, east, west, north, south] = cells[cell];
        if (column < columns && east != cells[cell + 1][3])
            return error_with(ErrorCode::walls_disagree, column, row, column + 1, row);
        if (row < rows && south != cells[cell + static_cast<Cell>(columns)][4])
            return error_with(ErrorCode::walls_disagree, column, row, column, row + 1);
        if (column < columns && east == 1) maze.passages.insert(Square::right_of(cell));
        if (row < rows && south == 1) maze.passages.insert(Square::below(cell));
    }

    // As pyamaze has them unless it is told otherwise.
    maze.start = grid->cell_count() - 1;
    maze.goals = {0};
    Document document{std::move(maze), progress};
    document.ends_assumed = true;
    return document;
}

}  // namespace smartmaze
