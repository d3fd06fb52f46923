#include "model/formats/text/moving_ai.hpp"

#include "model/formats/blocks_to_maze.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

// In these maps G and S are ground and swamp, not marks.
constexpr std::string_view passable = ".gs";
constexpr std::string_view impassable = "@otw#";

/// Takes the header off the lines, and gives the size that it states.
Result<Grid> take_header(LineReader& lines) {
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    while (const auto line = lines.next()) {
        const auto words = split(line->glyphs, " ");
        const auto number = parse_number<std::int64_t>(words.back());
        if (words[0] == "map" && width && height) return Grid::make(Shape::square, *width, *height);

        if (words[0] == "width" && words.size() == 2 && number) {
            width = number;
        } else if (words[0] == "height" && words.size() == 2 && number) {
            height = number;
        } else if (words[0] != "type") {
            return line->error_at(line->indent(), {ErrorCode::bad_header});
        }
    }
    return lines.cut_short();
}

/// A row of the map, as against a note under it.
bool is_terrain_row(const Line& line) {
    return line.glyphs.find(' ', line.indent()) == std::string::npos &&
           line.glyphs.find_first_of(".@") != std::string::npos;
}

std::optional<Error> lay_row(const Line& line, int y, BlockGrid& blocks) {
    const std::size_t indent = line.indent();
    const std::size_t end = indent + static_cast<std::size_t>(blocks.width());
    if (line.glyphs.size() != end)
        return line.error_at(std::min(line.glyphs.size(), end), {ErrorCode::ragged_row});
    for (std::size_t i = indent; i < end; ++i) {
        if (passable.find(line[i]) != std::string_view::npos) continue;
        if (impassable.find(line[i]) == std::string_view::npos)
            return line.error_at(i, {ErrorCode::unknown_block});
        blocks.set(static_cast<int>(i - indent), y, true);
    }
    return std::nullopt;
}

}  // namespace

bool begins_moving_ai(const LineReader& lines) {
    const auto top = LineReader{lines}.next();
    return top && trimmed(top->glyphs).starts_with("type ") && top->glyphs.ends_with(" octile");
}

Result<Document> read_moving_ai(const LineReader& lines, Progress& progress) {
    LineReader rows = lines;
    const auto grid = take_header(rows);
    if (!grid) return grid.error();

    // A header that claims more rows than the text can hold gets no memory for them.
    const auto width = static_cast<std::size_t>(grid->width());
    const auto height = static_cast<std::size_t>(grid->height());
    auto blocks = BlockGrid::make(width, std::min(height, rows.bytes_left() / width));
    if (!blocks) return blocks.error();

    progress.begin(rows.bytes_left());
    for (int y = 0; y < grid->height(); ++y) {
        const auto line = rows.next();
        if (!line) return rows.cut_short();
        if (auto error = lay_row(*line, y, *blocks)) return *error;
        progress.advance(line->text.size());
    }
    if (const auto extra = rows.next(); extra && is_terrain_row(*extra))
        return extra->error_at(extra->indent(), error_with(ErrorCode::extra_row, grid->height()));
    return maze_from_blocks(*blocks, progress);
}

}  // namespace smartmaze
