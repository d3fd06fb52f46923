#include "model/formats/text/ascii_walls.hpp"

#include <numeric>

#include "model/formats/blocks_to_maze.hpp"

namespace smartmaze {
namespace {

bool is_post(char glyph) {
    return glyph == '+' || glyph == 'o';
}

bool is_stroke(char glyph) {
    return glyph == '+' || glyph == '-' || glyph == '|' || box::is_stroke(glyph);
}

/// A row of the drawing, whole or not, as against a note under it.
bool is_post_row(const Line& line) {
    const char first = line[line.indent()];
    if (first == '|' || box::is_stroke(first)) return true;
    return is_post(first) && line.glyphs.find_first_not_of("+o-. sge") == std::string::npos;
}

/// Where the posts stand in each line.
struct PostSpacing {
    std::size_t indent;
    std::size_t pitch;
    std::size_t length;
    bool is_boxed;  ///< In box drawing, a post is whatever the walls that meet there make.

    std::size_t columns() const { return (length - indent) / pitch; }

    /// The block of the lattice that a place in a line belongs to.
    int block_at(std::size_t index) const {
        const std::size_t along = index - indent;
        return static_cast<int>(along / pitch * 2 + (along % pitch == 0 ? 0 : 1));
    }
};

/// Box drawing shows a post only where walls meet, so it takes every line to find their pitch.
std::size_t pitch_of_boxes(LineReader lines, std::size_t indent) {
    std::size_t pitch = 0;
    while (const auto line = lines.next()) {
        for (std::size_t i = indent; i < line->glyphs.size(); ++i) {
            const char glyph = (*line)[i];
            if (glyph == box::joint || glyph == box::upright) pitch = std::gcd(pitch, i - indent);
        }
    }
    return pitch;
}

std::optional<PostSpacing> spacing_for(const LineReader& lines) {
    const auto top = LineReader{lines}.next();
    if (!top) return std::nullopt;
    const std::size_t indent = top->indent();
    const char corner = (*top)[indent];

    PostSpacing spacing{indent, 0, top->glyphs.size(), box::is_stroke(corner)};
    if (spacing.is_boxed && top->glyphs.find(box::across) != std::string::npos) {
        const bool is_underline = top->glyphs.find(box::joint) == std::string::npos;
        if (!is_underline) spacing.pitch = pitch_of_boxes(lines, indent);
    } else if (is_post(corner)) {
        const std::size_t second = top->glyphs.find_first_not_of("-. sge", indent + 1);
        const bool has_wall = top->glyphs.find('-') != std::string::npos;
        if ((*top)[second] == corner && (has_wall || is_post_row(*top)))
            spacing.pitch = second - indent;
    }
    return spacing.pitch >= 2 ? std::optional{spacing} : std::nullopt;
}

/// Lays the lines of a drawing on a lattice, from the top.
class Tracer {
public:
    Tracer(const PostSpacing& spacing, BlockGrid& blocks) : spacing_{spacing}, blocks_{blocks} {}

    std::optional<Error> trace(const Line& line, int y) {
        if (line.indent() < spacing_.indent)
            return line.error_at(line.indent(), {ErrorCode::ragged_row});
        if (line.glyphs.size() > spacing_.length)
            return line.error_at(spacing_.length, {ErrorCode::ragged_row});
        for (std::size_t i = spacing_.indent; i < spacing_.length; ++i) {
            if (auto error = trace(line, i, spacing_.block_at(i), y)) return error;
        }
        return std::nullopt;
    }

private:
    std::optional<Error> trace(const Line& line, std::size_t index, int x, int y) {
        const char glyph = line[index];
        if (x % 2 == 0 && y % 2 == 0) {
            blocks_.set(x, y, true);
            if (is_post(glyph) || spacing_.is_boxed) return std::nullopt;
            return line.error_at(index, {ErrorCode::post_missing});
        }

        const bool is_cell = x % 2 == 1 && y % 2 == 1;
        const bool is_border =
            x == 0 || y == 0 || x == blocks_.width() - 1 || y == blocks_.height() - 1;
        if (is_mark(glyph) && (is_cell || is_border))
            return blocks_.add({glyph == 's', x, y, line.number, index + 1});
        if (is_cell && is_stroke(glyph)) return line.error_at(index, {ErrorCode::wall_in_cell});
        if (!is_cell && glyph != ' ') blocks_.set(x, y, true);
        return std::nullopt;
    }

    const PostSpacing& spacing_;
    BlockGrid& blocks_;
};

/// Calls visit(line, y) until it fails. A row of cells with no wall in it is a blank line.
template <class Visit>
std::optional<Error> for_each_row(LineReader lines, const PostSpacing& spacing, Visit visit) {
    int y = 0;
    std::size_t previous = 0;
    while (const auto line = lines.next()) {
        const char first = (*line)[spacing.indent];
        const bool has_posts = is_post(first) || first == box::joint;
        if (y % 2 == 1 && has_posts && line->number > previous + 1) ++y;
        if (auto error = visit(*line, y++)) return error;
        previous = line->number;
    }
    return std::nullopt;
}

}  // namespace

bool begins_posts(const LineReader& lines) {
    return spacing_for(lines).has_value();
}

Result<Document> read_posts(const LineReader& lines, Progress& progress) {
    const auto spacing = spacing_for(lines);
    const LineReader rows = lines.through_last(is_post_row);
    if (!spacing) return Error{ErrorCode::unknown_format};

    int last_y = 0;
    Error cut_short{ErrorCode::cut_short};
    progress.begin(rows.bytes_left() * 2);
    for_each_row(rows, *spacing, [&](const Line& line, int y) -> std::optional<Error> {
        last_y = y;
        cut_short = line.error_at(line.glyphs.size(), {ErrorCode::cut_short});
        progress.advance(line.text.size());
        return std::nullopt;
    });

    const std::size_t height = static_cast<std::size_t>(last_y) + 1;
    if (rows.is_too_little_for(spacing->length * height)) return rows.first_ragged();
    auto blocks = BlockGrid::make(spacing->columns() * 2 + 1, height);
    if (!blocks) return blocks.error();
    Tracer tracer{*spacing, *blocks};
    const std::optional<Error> error =
        for_each_row(rows, *spacing, [&](const Line& line, int y) -> std::optional<Error> {
            progress.advance(line.text.size());
            if (y == 0 && (spacing->length - spacing->indent) % spacing->pitch != 1)
                return line.error_at(spacing->length - 1, {ErrorCode::ragged_row});
            return tracer.trace(line, y);
        });
    if (error) return *error;
    if (last_y == 0 || last_y % 2 == 1 || blocks->is_truncated(Direction::down)) return cut_short;
    return maze_from_blocks(*blocks, BlockMeaning::contest, progress);
}

std::string write_posts(const Maze& maze, const Route& solution, Progress& progress) {
    constexpr std::size_t pitch = 4;
    const BlockGrid lattice = BlockGrid::lattice_of(maze, progress);

    std::string text;
    progress.begin(static_cast<std::uint64_t>(lattice.height()));
    for (int y = 0; y < lattice.height(); ++y) {
        for (int x = 0; x < lattice.width(); ++x) {
            const bool solid = lattice.is_solid(x, y);
            if (x % 2 == 1) {
                text += solid ? "---" : "   ";
            } else {
                text += y % 2 == 0 ? '+' : solid ? '|' : ' ';
            }
        }
        text += '\n';
        progress.advance();
    }

    const std::size_t line_length = text.find('\n') + 1;
    const auto mark = [&](Cell cell, char glyph) {
        const Point at = maze.grid.point(cell);
        text[static_cast<std::size_t>(at.y * 2 - 1) * line_length +
             static_cast<std::size_t>(at.x) * pitch - pitch / 2] = glyph;
    };
    for (const Cell cell : solution) mark(cell, '.');
    for (const Cell goal : maze.goals) mark(goal, 'G');
    mark(maze.start, 'S');
    return text;
}

}  // namespace smartmaze
