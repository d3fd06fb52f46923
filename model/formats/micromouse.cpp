#include "model/formats/micromouse.hpp"

#include <algorithm>

#include "model/formats/blocks_to_maze.hpp"
#include "model/formats/infer_start_and_goal.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

/// From a cell's block to its walls: north, east, south and west, as both formats order them.
constexpr std::array<Point, 4> side_offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr unsigned all_walls = 0b1111;
constexpr std::string_view separators = " ,;";

/// A cell, counted from 0 at the bottom left, with a bit for each side that is a wall.
struct CellRecord {
    int x;
    int y;
    unsigned walls;
};

Point block_of(const BlockGrid& lattice, int x, int y) {
    return {x * 2 + 1, lattice.height() - 2 - y * 2};
}

/// Builds a lattice from cell records, which come in any order and each give four walls.
class WallGrid {
public:
    explicit WallGrid(BlockGrid lattice) : lattice_{std::move(lattice)} {}

    std::optional<Error> add(const CellRecord& record) {
        const Point cell = block_of(lattice_, record.x, record.y);
        if (is_known(record.x, record.y))
            return error_with(ErrorCode::cell_twice, record.x, record.y);
        known_.insert(index_of(record.x, record.y));

        for (std::size_t i = 0; i < side_offsets.size(); ++i) {
            const int dx = side_offsets[i].x;
            const int dy = side_offsets[i].y;
            const bool is_wall = (record.walls >> i & 1) != 0;
            if (is_known(record.x + dx, record.y - dy) &&
                lattice_.is_solid(cell.x + dx, cell.y + dy) != is_wall) {
                return error_with(ErrorCode::walls_disagree, record.x, record.y, record.x + dx,
                                  record.y - dy);
            }
            lattice_.set(cell.x + dx, cell.y + dy, is_wall);
            lattice_.set(cell.x + dx - dy, cell.y + dy + dx, true);  // the post at the side's end
        }
        return std::nullopt;
    }

    const BlockGrid& lattice() const { return lattice_; }

private:
    int width() const { return lattice_.width() / 2; }
    int height() const { return lattice_.height() / 2; }
    Cell index_of(int x, int y) const { return static_cast<Cell>(x * height() + y); }

    bool is_known(int x, int y) const {
        return x >= 0 && y >= 0 && x < width() && y < height() && known_.contains(index_of(x, y));
    }

    BlockGrid lattice_;
    BitSet known_;
};

Result<WallGrid> wall_grid_of(int width, int height) {
    auto lattice = BlockGrid::make(static_cast<std::size_t>(width) * 2 + 1,
                                   static_cast<std::size_t>(height) * 2 + 1);
    if (!lattice) return lattice.error();
    return WallGrid{*std::move(lattice)};
}

/// Column by column, each from the bottom.
template <class Visit>
void for_each_record(const Maze& maze, Progress& progress, Visit visit) {
    const BlockGrid lattice = BlockGrid::lattice_of(maze, progress);
    progress.begin(maze.grid.cell_count());
    for (int x = 0; x < maze.grid.width(); ++x) {
        for (int y = 0; y < maze.grid.height(); ++y) {
            const Point cell = block_of(lattice, x, y);
            unsigned walls = 0;
            for (std::size_t i = 0; i < side_offsets.size(); ++i) {
                if (lattice.is_solid(cell.x + side_offsets[i].x, cell.y + side_offsets[i].y))
                    walls |= 1U << i;
            }
            visit(CellRecord{x, y, walls});
            progress.advance();
        }
    }
}

Result<CellRecord> parse_record(const Line& line) {
    const std::string_view glyphs = line.glyphs;
    std::array<int, 6> numbers{};
    std::size_t end = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::size_t begin =
            std::min(glyphs.find_first_not_of(separators, end), glyphs.size());
        end = std::min(glyphs.find_first_of(separators, begin), glyphs.size());
        const auto number = parse_number<std::int64_t>(glyphs.substr(begin, end - begin));
        if (!number) return line.error_at(begin, {ErrorCode::bad_record});

        const std::int64_t most = i < 2 ? limits::cells - 1 : 1;
        if (*number < 0 || *number > most)
            return line.error_at(begin, error_with(ErrorCode::out_of_range, *number, 0, most));
        numbers[i] = static_cast<int>(*number);
    }
    if (const auto more = glyphs.find_first_not_of(separators, end); more != glyphs.npos)
        return line.error_at(more, {ErrorCode::bad_record});
    const auto [x, y, north, east, south, west] = numbers;
    return CellRecord{x, y, static_cast<unsigned>(north | east << 1 | south << 2 | west << 3)};
}

/// Calls take(record) for each line until it fails, and places the failure at that line.
template <class Take>
std::optional<Error> read_records(LineReader& lines, Progress& progress, Take take) {
    progress.begin(lines.bytes_left());
    while (const auto line = lines.next()) {
        const auto record = parse_record(*line);
        if (!record) return record.error();
        if (const std::optional<Error> error = take(*record))
            return line->error_at(line->indent(), *error);
        progress.advance(line->text.size());
    }
    return std::nullopt;
}

bool is_num_row(const Line& line) {
    return line.glyphs.find_first_not_of("0123456789 ,;") == std::string::npos;
}

/// The first cell that has no record. Its memory grows with the records, not with the cells.
Error first_missing(LineReader rows, std::size_t records, int height, Progress& progress) {
    BitSet known;
    read_records(rows, progress, [&](const CellRecord& record) -> std::optional<Error> {
        const auto index = static_cast<Cell>(record.x * height + record.y);
        if (index < records) known.insert(index);
        return std::nullopt;
    });

    int index = 0;
    while (known.contains(static_cast<Cell>(index))) ++index;
    Error error = rows.cut_short();
    error.code = ErrorCode::cell_missing;
    error.details = {std::to_string(index / height), std::to_string(index % height)};
    return error;
}

/// Some files name their columns in a first line.
LineReader without_heading(const LineReader& lines) {
    LineReader rest = lines;
    auto top = rest.next();
    if (!top) return lines;
    std::erase_if(top->glyphs, [](char c) { return separators.find(c) != separators.npos; });
    return top->glyphs == "xynesw" ? rest : lines;
}

}  // namespace

bool begins_num(const LineReader& lines) {
    const auto top = without_heading(lines).next();
    return top && parse_record(*top);
}

Result<Document> read_num(const LineReader& lines, Progress& progress) {
    LineReader rows = without_heading(lines).through_last(is_num_row);
    LineReader first_pass = rows;
    Point size;
    std::size_t records = 0;
    std::optional<Error> error =
        read_records(first_pass, progress, [&](const CellRecord& record) -> std::optional<Error> {
            size = {std::max(size.x, record.x + 1), std::max(size.y, record.y + 1)};
            ++records;
            return std::nullopt;
        });
    if (error) return *error;

    const auto grid = Grid::make(Shape::square, size.x, size.y);
    if (!grid) return grid.error();
    if (records < grid->cell_count()) return first_missing(rows, records, size.y, progress);

    auto wall_grid = wall_grid_of(size.x, size.y);
    if (!wall_grid) return wall_grid.error();
    error = read_records(rows, progress,
                         [&](const CellRecord& record) { return wall_grid->add(record); });
    if (error) return *error;

    const BlockGrid& lattice = wall_grid->lattice();
    if (lattice.is_truncated(Direction::right) || lattice.is_truncated(Direction::up))
        return rows.cut_short();
    return maze_from_blocks(lattice, BlockMeaning::contest, progress);
}

std::string write_num(const Maze& maze, Progress& progress) {
    std::string text;
    for_each_record(maze, progress, [&](const CellRecord& record) {
        text.append(std::to_string(record.x)).append(" ").append(std::to_string(record.y));
        for (std::size_t i = 0; i < side_offsets.size(); ++i)
            text += (record.walls >> i & 1) != 0 ? " 1" : " 0";
        text += '\n';
    });
    return text;
}

bool is_maz(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte <= all_walls; }) &&
           !trimmed(bytes).empty();
}

Result<Document> read_maz(std::string_view bytes, Progress& progress) {
    const auto side =
        std::ranges::find(contest_sides, std::ssize(bytes), [](int n) { return n * n; });
    if (side == contest_sides.end()) return error_with(ErrorCode::bad_maz_length, bytes.size());

    auto wall_grid = wall_grid_of(*side, *side);
    if (!wall_grid) return wall_grid.error();
    for (int i = 0; const char byte : bytes) {
        const CellRecord record{i / *side, i % *side, static_cast<unsigned char>(byte)};
        if (auto error = wall_grid->add(record)) return *error;
        ++i;
    }
    return maze_from_blocks(wall_grid->lattice(), BlockMeaning::contest, progress);
}

std::optional<Error> check_contest_size(const Grid& grid) {
    if (has_contest_size(grid)) return std::nullopt;
    return error_with(ErrorCode::not_contest_size, grid.width(), grid.height());
}

Result<std::string> write_maz(const Maze& maze, Progress& progress) {
    if (auto error = check_contest_size(maze.grid)) return *error;
    std::string bytes;
    for_each_record(maze, progress,
                    [&](const CellRecord& record) { bytes += static_cast<char>(record.walls); });
    return bytes;
}

}  // namespace smartmaze
