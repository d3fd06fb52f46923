#include "model/formats/text/block_text.hpp"

#include <algorithm>

#include "model/formats/blocks_to_maze.hpp"
#include "model/limits.hpp"

namespace smartmaze {
namespace {

bool is_solid(char glyph) {
    return glyph == '#' || glyph == '@' || glyph == 'x' || box::is_stroke(glyph);
}

/// Other programs draw their solutions with all but the first of these.
bool is_open(char glyph) {
    return glyph == ' ' || glyph == '.' || glyph == '+' || glyph == '*' || glyph == 'o';
}

/// Nearly all blocks, so that a row with a typo is an error and is not mistaken for a title.
bool is_row(const Line& line) {
    const auto count = [&](auto test) { return std::ranges::count_if(line.glyphs, test); };
    const auto blocks = count([](char glyph) { return is_solid(glyph) || glyph == '.'; });
    const auto marks = count(is_mark);
    const auto others = std::ssize(line.glyphs) - blocks - marks - count(is_open);
    const bool is_underline =
        line.glyphs.find_first_not_of({' ', box::across}) == std::string::npos;
    return blocks > 0 && blocks >= marks && blocks >= others * 4 && !is_underline;
}

/// The rectangle that the rows fill.
struct Extent {
    std::size_t indent = std::string::npos;
    std::size_t length = 0;
    std::size_t rows = 0;
    std::size_t lines = 0;    ///< The rows and the blank lines among them.
    bool is_squared = false;  ///< Most rows are as long as the first, which is then the length.
    bool has_spaces = false;  ///< Open blocks are spaces, which rows may have lost at their ends.
};

Extent measure(LineReader lines, Progress& progress) {
    Extent extent;
    const auto top = LineReader{lines}.next();
    std::size_t like_top = 0;
    bool has_dots = false;
    while (const auto line = lines.next()) {
        extent.indent = std::min(extent.indent, line->indent());
        extent.length = std::max(extent.length, line->glyphs.size());
        extent.lines = line->number - top->number + 1;
        extent.has_spaces |= line->glyphs.find(' ', line->indent()) != std::string::npos;
        has_dots |= line->glyphs.find('.') != std::string::npos;
        if (line->glyphs.size() == top->glyphs.size()) ++like_top;
        ++extent.rows;
        progress.advance(line->text.size());
    }
    extent.has_spaces |= !has_dots;
    extent.is_squared = like_top * 2 > extent.rows;
    if (extent.is_squared) extent.length = top->glyphs.size();
    return extent;
}

/// The ways in which the same text can be laid out as blocks.
struct Spacing {
    std::size_t glyphs_per_block = 1;
    bool blank_lines_are_rows = false;
};

std::optional<Error> lay_row(const Line& line, const Extent& extent, Spacing spacing, int y,
                             BlockGrid& blocks) {
    const std::size_t length = line.glyphs.size();
    if (length > extent.length || (length < extent.length && !extent.has_spaces))
        return line.error_at(std::min(length, extent.length), {ErrorCode::ragged_row});
    for (std::size_t i = extent.indent; i < extent.length; ++i) {
        const char glyph = line[i];
        const auto x = static_cast<int>((i - extent.indent) / spacing.glyphs_per_block);
        const bool repeats = (i - extent.indent) % spacing.glyphs_per_block != 0;
        const bool is_known = is_solid(glyph) || is_open(glyph) || is_mark(glyph);
        if (!is_known || (repeats && is_solid(glyph) != blocks.is_solid(x, y)))
            return line.error_at(i, {ErrorCode::unknown_block});

        blocks.set(x, y, is_solid(glyph));
        if (!is_mark(glyph) || (repeats && glyph == line[i - 1])) continue;
        if (auto error = blocks.add({glyph == 's', x, y, line.number, i + 1})) return error;
    }
    return std::nullopt;
}

Result<BlockGrid> lay(LineReader lines, const Extent& extent, Spacing spacing, Progress& progress) {
    const std::size_t glyphs = extent.length - extent.indent;
    if (glyphs % spacing.glyphs_per_block != 0) return Error{ErrorCode::ragged_row};
    const std::size_t width = glyphs / spacing.glyphs_per_block;
    const std::size_t height = spacing.blank_lines_are_rows ? extent.lines : extent.rows;
    if (lines.is_too_little_for(glyphs * height)) return lines.first_ragged();
    auto blocks = BlockGrid::make(width, height);
    if (!blocks) return blocks;

    // So many glyphs are within the limit only as a lattice, which one row can rule out.
    const bool needs_lattice = glyphs * height > limits::cells;

    std::size_t top = 0;
    progress.begin(lines.bytes_left());
    for (int y = 0; const auto line = lines.next(); ++y) {
        if (y == 0) top = line->number;
        if (spacing.blank_lines_are_rows) y = static_cast<int>(line->number - top);
        if (auto error = lay_row(*line, extent, spacing, y, *blocks)) return *error;
        if (needs_lattice && !blocks->fits_a_lattice(y))
            return error_with(ErrorCode::too_many_cells, width, height, limits::cells);
        progress.advance(line->text.size());
    }
    return blocks;
}

/// Finds rows that are too short even allowing for trimmed spaces, and a missing bottom border.
std::optional<Error> find_damage(LineReader lines, const Extent& extent, const BlockGrid& blocks) {
    const bool suspect_rows = extent.is_squared && !blocks.is_lattice();
    for (std::size_t row = 1; const auto line = lines.next(); ++row) {
        const std::size_t length = line->glyphs.size();
        const bool is_short = suspect_rows && length < extent.length;
        if (row == extent.rows && (row == 1 || is_short || blocks.is_truncated(Direction::down)))
            return line->error_at(length, {ErrorCode::cut_short});
        // The gap that this would leave in the border leads straight into a wall.
        if (is_short && length + 1 == extent.length && is_solid(line->glyphs.back()))
            return line->error_at(length, {ErrorCode::ragged_row});
    }
    return std::nullopt;
}

/// A lattice if any spacing makes one. Blocks are often two characters wide, to look square.
Result<BlockGrid> blocks_from(const LineReader& lines, Progress& progress) {
    const LineReader rows = lines.through_last(is_row);
    progress.begin(rows.bytes_left());
    const Extent extent = measure(rows, progress);
    if (extent.rows == 0) return Error{ErrorCode::unknown_format};

    auto blocks = lay(rows, extent, {}, progress);
    for (const Spacing spacing : {Spacing{2, false}, Spacing{1, true}}) {
        if (blocks && blocks->is_lattice()) break;
        if (spacing.blank_lines_are_rows && extent.lines == extent.rows) continue;
        auto other = lay(rows, extent, spacing, progress);
        if (other && other->is_lattice()) blocks = std::move(other);
    }
    if (!blocks) return blocks;
    if (auto error = find_damage(rows, extent, *blocks)) return *error;
    return blocks;
}

/// Rows of glyphs, each with its line end.
class Page {
public:
    template <class GlyphAt>
    Page(int width, int height, GlyphAt glyph_at) : width_{static_cast<std::size_t>(width)} {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) text_ += glyph_at(x, y);
            text_ += '\n';
        }
    }

    void put(Point block, char glyph) {
        text_[static_cast<std::size_t>(block.y) * (width_ + 1) +
              static_cast<std::size_t>(block.x)] = glyph;
    }

    /// block_of(point) is the block that the cell at a point is written as.
    template <class BlockOf>
    std::string with_marks(const Maze& maze, const Route& solution, BlockOf block_of) && {
        const auto block = [&](Cell cell) { return block_of(maze.grid.point(cell)); };
        for (std::size_t i = 1; i < solution.size(); ++i) {
            const Point from = block(solution[i - 1]);
            const Point to = block(solution[i]);
            put({(from.x + to.x) / 2, (from.y + to.y) / 2}, '*');
            put(to, '*');
        }
        for (const Cell goal : maze.goals) put(block(goal), 'G');
        put(block(maze.start), 'S');
        return std::move(text_);
    }

private:
    std::size_t width_;
    std::string text_;
};

std::string write_cells(const Maze& maze, const Route& solution) {
    const int width = maze.grid.width();
    const auto glyph_at = [&](int x, int y) {
        return maze.cut.contains(static_cast<Cell>(y * width + x)) ? '#' : '.';
    };
    return Page{width, maze.grid.height(), glyph_at}.with_marks(maze, solution, [](Point point) {
        return Point{point.x - 1, point.y - 1};
    });
}

/// Whether the text reads as this maze, with a block for each cell.
bool reads_back(const std::string& text, const Maze& maze) {
    const auto copy = read_blocks(LineReader{text}, Progress::none());
    return begins_blocks(LineReader{text}) && copy && copy->maze.grid == maze.grid &&
           copy->maze.passages == maze.passages;
}

}  // namespace

bool begins_blocks(const LineReader& lines) {
    const auto top = LineReader{lines}.next();
    return top && is_row(*top);
}

Result<Document> read_blocks(const LineReader& lines, Progress& progress) {
    const auto blocks = blocks_from(lines, progress);
    if (!blocks) return blocks.error();
    return maze_from_blocks(*blocks, progress);
}

bool fits_a_block_a_cell(const Maze& maze, const Route& solution) {
    return !maze.cut.empty() && reads_back(write_cells(maze, solution), maze);
}

std::string write_blocks(const Maze& maze, const Route& solution, Progress& progress) {
    if (fits_a_block_a_cell(maze, solution)) return write_cells(maze, solution);

    const BlockGrid lattice = BlockGrid::lattice_of(maze, progress);
    const auto glyph_at = [&](int x, int y) {
        progress.advance();
        return lattice.is_solid(x, y) ? '#' : ' ';
    };
    progress.begin(std::uint64_t{maze.grid.cell_count()} * 4);
    return Page{lattice.width(), lattice.height(), glyph_at}.with_marks(
        maze, solution, [](Point point) {
            return Point{point.x * 2 - 1, point.y * 2 - 1};
        });
}

}  // namespace smartmaze
