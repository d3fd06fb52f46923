#include "model/formats/blocks_to_maze.hpp"

#include <algorithm>

#include "model/formats/infer_start_and_goal.hpp"

namespace smartmaze {
namespace {

/// Blocks from one cell to the next.
int step_of(BlockMeaning meaning) {
    return meaning == BlockMeaning::cells ? 1 : 2;
}

/// The cell that a block is, or in a lattice's border, the cell beside it.
std::optional<Cell> cell_of_block(const BlockGrid& blocks, int step, const Grid& grid, int x,
                                  int y) {
    if (step == 1) return grid.cell_at({x + 1, y + 1});
    x = std::clamp(x, 1, blocks.width() - 2);
    y = std::clamp(y, 1, blocks.height() - 2);
    if (x % 2 == 0 || y % 2 == 0) return std::nullopt;
    return grid.cell_at({x / 2 + 1, y / 2 + 1});
}

class MazeBuilder {
public:
    MazeBuilder(const BlockGrid& blocks, BlockMeaning meaning, const Grid& grid)
        : blocks_{blocks}, meaning_{meaning}, step_{step_of(meaning)}, maze_{grid} {
        hints_.may_be_contest = meaning == BlockMeaning::contest;
    }

    void lay_walls(Progress& progress) {
        const auto is_open = [&](int x, int y) {
            return x < blocks_.width() && y < blocks_.height() && !blocks_.is_solid(x, y);
        };
        Cell cell = 0;
        progress.begin(maze_.grid.cell_count());
        for (int y = step_ - 1; y < blocks_.height(); y += step_) {
            for (int x = step_ - 1; x < blocks_.width(); x += step_, ++cell) {
                progress.advance();
                if (blocks_.is_solid(x, y)) {
                    maze_.cut.insert(cell);
                    continue;
                }
                if (is_open(x + 1, y) && is_open(x + step_, y))
                    maze_.passages.insert(Square::right_of(cell));
                if (is_open(x, y + 1) && is_open(x, y + step_))
                    maze_.passages.insert(Square::below(cell));
            }
        }
    }

    std::optional<Error> place_marks() {
        for (const EndMark& mark : blocks_.marks()) {
            const auto cell = cell_of_block(blocks_, step_, maze_.grid, mark.x, mark.y);
            if (!cell) return Error{ErrorCode::mark_between_cells, {}, mark.line, mark.column};

            const bool is_goal = std::ranges::count(hints_.goals, *cell) > 0;
            if (mark.is_start ? is_goal : hints_.start == cell)
                return Error{ErrorCode::start_on_goal, {}, mark.line, mark.column};
            if (mark.is_start) {
                hints_.start = cell;
            } else if (!is_goal) {
                hints_.goals.push_back(*cell);
            }
        }
        return std::nullopt;
    }

    Result<Document> finish(Progress& progress) && {
        if (maze_.grid.cell_count() - maze_.cut.size() < 2) return Error{ErrorCode::too_few_cells};

        hints_.gaps = gaps_in(blocks_, meaning_, maze_);
        Ends ends = choose_ends(maze_, hints_);
        maze_.start = ends.start;
        maze_.goals = std::move(ends.goals);
        if (maze_.is_goal(maze_.start)) return Error{ErrorCode::start_on_goal};

        Document document{std::move(maze_), progress};
        document.ends_assumed = ends.assumed;
        return document;
    }

private:
    const BlockGrid& blocks_;
    BlockMeaning meaning_;
    int step_;
    Maze maze_;
    EndHints hints_;
};

}  // namespace

std::vector<Cell> gaps_in(const BlockGrid& blocks, BlockMeaning meaning, const Maze& maze) {
    const int step = step_of(meaning);
    std::vector<Cell> gaps;
    for (int y = 0; y < blocks.height(); ++y) {
        const bool whole_row = y == 0 || y == blocks.height() - 1;
        const int stride = whole_row ? 1 : std::max(blocks.width() - 1, 1);
        for (int x = 0; x < blocks.width(); x += stride) {
            const bool is_post = step == 2 && x % 2 == 0 && y % 2 == 0;
            const auto cell = is_post || blocks.is_solid(x, y)
                                  ? std::nullopt
                                  : cell_of_block(blocks, step, maze.grid, x, y);
            if (cell && !maze.cut.contains(*cell)) gaps.push_back(*cell);
        }
    }
    return gaps;
}

Result<Document> maze_from_blocks(const BlockGrid& blocks, BlockMeaning meaning,
                                  Progress& progress) {
    const int step = step_of(meaning);
    const auto grid = Grid::make(Shape::square, blocks.width() / step, blocks.height() / step);
    if (!grid) return grid.error();

    MazeBuilder assembly{blocks, meaning, *grid};
    assembly.lay_walls(progress);

    if (auto error = assembly.place_marks()) return *error;
    return std::move(assembly).finish(progress);
}

Result<Document> maze_from_blocks(const BlockGrid& blocks, Progress& progress) {
    return maze_from_blocks(
        blocks, blocks.is_lattice() ? BlockMeaning::lattice : BlockMeaning::cells, progress);
}

}  // namespace smartmaze
