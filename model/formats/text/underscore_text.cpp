#include "model/formats/text/underscore_text.hpp"

#include <numeric>
#include "model/formats/blocks_to_maze.hpp"

namespace smartmaze {

namespace {

bool is_underscore_row(const Line& line) {
    return line.glyphs.find_first_not_of("_|., *osge") == std::string::npos &&
           line.glyphs.find_first_of("_|") != std::string::npos;
}

bool has_underscore(const Line& line) {
    return line.glyphs.find('_') != std::string::npos;
}

/// Where the bars stand.
struct BarSpacing {
    std::size_t left = SIZE_MAX;
    std::size_t right = 0;
    std::size_t pitch = 0;
};

/// Whether each cell has a whole wall under it or none.
bool has_whole_walls(const std::vector<Line>& rows, BarSpacing bars) {
    return std::ranges::all_of(rows, [&](const Line& row) {
        for (std::size_t post = bars.left; post < row.glyphs.size(); post += bars.pitch) {
            const auto wall = std::string_view{row.glyphs}.substr(post + 1, bars.pitch - 1);
            if (wall.find('_') != wall.npos && wall.find_first_of(" .") != wall.npos) return false;
        }
        return true;
    });
}

BarSpacing bar_spacing_of(const std::vector<Line>& rows) {
    BarSpacing bars;
    for (const Line& row : rows) bars.left = std::min(bars.left, row.glyphs.find('|'));
    for (const Line& row : rows) {
        for (auto at = row.glyphs.find('|'); at != std::string::npos;
             at = row.glyphs.find('|', at + 1)) {
            bars.right = std::max(bars.right, at);
            bars.pitch = std::gcd(bars.pitch, at - bars.left);
        }
    }
    // Cells may be narrower than the bars show, where every bar between some columns is left out.
    constexpr std::size_t widest_cell = 8;
    for (std::size_t pitch = std::min(bars.pitch, widest_cell); pitch >= 2; --pitch) {
        const BarSpacing narrower{bars.left, bars.right, pitch};
        if (bars.pitch % pitch == 0 && has_whole_walls(rows, narrower)) return narrower;
    }
    return {};
}

/// 2 if every other line has only bars, so that the cells look square.
std::size_t lines_to_a_row(const std::vector<Line>& rows) {
    for (std::size_t i = 1; i < rows.size(); i += 2) {
        if (has_underscore(rows[i])) return 1;
    }
    return rows.size() % 2 == 1 ? 2 : 1;
}

/// Into the lattice's row of cells `y`, and the walls under it. The top line has only those.
std::optional<Error> trace_underscores(const Line& line, BarSpacing bars, int y,
                                       BlockGrid& blocks) {
    if (line.glyphs.size() > bars.right + 1 || line.indent() < bars.left)
        return line.error_at(line.glyphs.size() - 1, {ErrorCode::ragged_row});
    for (std::size_t i = bars.left; i <= bars.right; ++i) {
        const bool is_side = (i - bars.left) % bars.pitch == 0;
        const auto x = static_cast<int>((i - bars.left) / bars.pitch * 2 + (is_side ? 0 : 1));
        if (is_side || line[i] == '_') blocks.set(x, y + 1, true);
        if (line[i] == '|') blocks.set(x, y, true);
        if (!is_mark(line[i])) continue;
        if (auto error = blocks.add({line[i] == 's', x, std::max(y, 0), line.number, i + 1}))
            return error;
    }
    return std::nullopt;
}

}  // namespace

bool begins_underscores(const LineReader& lines) {
    LineReader reader = lines;
    const auto top = reader.next();
    const auto second = reader.next();
    return second && is_underscore_row(*top) && has_underscore(*top) &&
           top->glyphs.find('|') == std::string::npos && is_underscore_row(*second) &&
           second->glyphs.find('|') != std::string::npos;
}

Result<Document> read_underscores(const LineReader& lines, Progress& progress) {
    LineReader reader = lines.through_last(is_underscore_row);
    std::vector<Line> rows;
    progress.begin(reader.bytes_left());
    while (auto line = reader.next()) {
        if (!is_underscore_row(*line))
            return line->error_at(line->indent(), {ErrorCode::unknown_block});
        progress.advance(line->text.size());
        rows.push_back(*std::move(line));
    }

    const BarSpacing bars = bar_spacing_of(rows);
    if (bars.pitch < 2 || lines.is_too_little_for(bars.right * rows.size()))
        return lines.first_ragged();
    const std::size_t tall = lines_to_a_row(rows);
    auto blocks = BlockGrid::make((bars.right - bars.left) / bars.pitch * 2 + 1,
                                  (rows.size() - 1) / tall * 2 + 1);
    if (!blocks) return blocks.error();

    for (std::size_t i = 0; i < rows.size(); ++i) {
        const int y = static_cast<int>((i + tall - 1) / tall) * 2 - 1;
        if (auto error = trace_underscores(rows[i], bars, y, *blocks)) return *error;
    }
    if (blocks->is_truncated(Direction::down))
        return rows.back().error_at(0, {ErrorCode::cut_short});
    return maze_from_blocks(*blocks, BlockMeaning::lattice, progress);
}

}  // namespace smartmaze
