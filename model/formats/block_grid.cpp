#include "model/formats/block_grid.hpp"

#include <algorithm>

#include "model/limits.hpp"

namespace smartmaze {
namespace {

struct Openings {
    int gaps = 0;  ///< Runs of open blocks.
    bool mostly = false;
};

Openings openings_in(const BlockGrid& blocks, Direction side) {
    const bool across = side == Direction::up || side == Direction::down;
    const int length = across ? blocks.width() : blocks.height();
    const int x = side == Direction::right ? blocks.width() - 1 : 0;
    const int y = side == Direction::down ? blocks.height() - 1 : 0;

    int gaps = 0;
    int open = 0;
    bool after_solid = true;
    for (int i = 0; i < length; ++i) {
        const bool solid = across ? blocks.is_solid(i, y) : blocks.is_solid(x, i);
        if (!solid) ++open;
        if (!solid && after_solid) ++gaps;
        after_solid = solid;
    }
    return {gaps, open * 2 > length};
}

}  // namespace

Result<BlockGrid> BlockGrid::make(std::size_t width, std::size_t height) {
    const auto cells_in = [](std::size_t blocks) {
        return std::max<std::int64_t>(static_cast<std::int64_t>(blocks / 2), 1);
    };
    if (cells_in(width) > limits::cells / cells_in(height)) {
        return error_with(ErrorCode::too_many_cells, cells_in(width), cells_in(height),
                          limits::cells);
    }
    return BlockGrid{static_cast<int>(width), static_cast<int>(height)};
}

BlockGrid BlockGrid::lattice_of(const Maze& maze, Progress& progress) {
    BlockGrid blocks{maze.grid.width() * 2 + 1, maze.grid.height() * 2 + 1};
    for (int x = 0; x < blocks.width_; ++x) blocks.set(x, 0, true);

    Cell cell = 0;
    progress.begin(maze.grid.cell_count());
    for (int y = 1; y < blocks.height_; y += 2) {
        blocks.set(0, y, true);
        blocks.set(0, y + 1, true);
        for (int x = 1; x < blocks.width_; x += 2, ++cell) {
            blocks.set(x + 1, y, !maze.passages.contains(Square::right_of(cell)));
            blocks.set(x, y + 1, !maze.passages.contains(Square::below(cell)));
            blocks.set(x + 1, y + 1, true);
            progress.advance();
        }
    }
    return blocks;
}

bool BlockGrid::is_lattice() const {
    if (width_ < 3 || height_ < 3 || width_ % 2 == 0 || height_ % 2 == 0) return false;
    for (int y = 0; y < height_; ++y) {
        if (!fits_a_lattice(y)) return false;
    }
    return true;
}

bool BlockGrid::fits_a_lattice(int y) const {
    for (int x = y % 2; x < width_; x += 2) {
        if (is_solid(x, y) != (y % 2 == 0)) return false;
    }
    return true;
}

bool BlockGrid::is_truncated(Direction side) const {
    using enum Direction;
    constexpr int ways_in_and_out = 2;

    int gaps_elsewhere = 0;
    for (const Direction other : {up, right, down, left}) {
        if (other == side) continue;
        const Openings openings = openings_in(*this, other);
        if (openings.mostly) return false;
        gaps_elsewhere += openings.gaps;
    }
    if (gaps_elsewhere > ways_in_and_out) return false;

    const auto [gaps, mostly] = openings_in(*this, side);
    return mostly || (gaps > 1 && gaps + gaps_elsewhere > ways_in_and_out);
}

std::optional<Error> BlockGrid::add(const EndMark& mark) {
    const auto alike = std::ranges::count(marks_, mark.is_start, &EndMark::is_start);
    if (mark.is_start && alike > 0)
        return Error{ErrorCode::second_start, {}, mark.line, mark.column};
    if (alike == limits::goals) {
        return Error{
            ErrorCode::too_many_goals, {std::to_string(limits::goals)}, mark.line, mark.column};
    }
    marks_.push_back(mark);
    return std::nullopt;
}

}  // namespace smartmaze
