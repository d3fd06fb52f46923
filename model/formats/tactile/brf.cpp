#include "model/formats/tactile/brf.hpp"

#include "model/formats/end_gaps.hpp"

namespace smartmaze {

namespace {

// A maze's cell is three braille cells by two lines, which is about 19 by 20 mm.
constexpr int cells_across = 3;
constexpr int lines_down = 2;
constexpr int most_columns = (40 - 1) / cells_across;
constexpr int most_rows = (25 - 1) / lines_down;

// Dot 1 is the lowest bit. Dots 1 to 3 are the left column, and 4 to 6 the right.
constexpr unsigned left_dots = 0b000'111;
constexpr unsigned right_dots = 0b111'000;
constexpr unsigned top_dots = 0b001'001;
constexpr unsigned first_dot = 0b000'001;
constexpr unsigned letter_s = 0b001'110;

/// North American Braille ASCII, by those bits.
constexpr std::string_view braille_ascii =
    R"( A1B'K2L@CIF/MSP"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\0Z7(_?W]#Y)=)";
static_assert(braille_ascii.size() == 64);

class BraillePage {
public:
    explicit BraillePage(const Grid& grid)
        : lines_(static_cast<std::size_t>(grid.height() * lines_down + 1),
                 std::vector<unsigned>(static_cast<std::size_t>(grid.width() * cells_across + 1))) {
    }

    void wall(const Side& side) {
        const Position from{std::min(side.from.x, side.to.x), std::min(side.from.y, side.to.y)};
        const bool is_level = side.from.y == side.to.y;
        for (int i = 0; i < (is_level ? cells_across : lines_down); ++i)
            is_level ? emboss(from, i, 0, top_dots) : emboss(from, 0, i, left_dots);
        emboss(from + (is_level ? Position{1, 0} : Position{0, 1}), 0, 0, first_dot);
    }

    /// Counting braille cells and lines from a corner of a maze's cell.
    void emboss(Position corner, int right, int down, unsigned dots) {
        lines_.at(static_cast<std::size_t>(corner.y * lines_down + down))
            .at(static_cast<std::size_t>(corner.x * cells_across + right)) |= dots;
    }

    std::string text() const {
        std::string text;
        for (const auto& line : lines_) {
            for (const unsigned dots : line) text += braille_ascii[dots];
            text += "\r\n";
        }
        return text + '\f';
    }

private:
    std::vector<std::vector<unsigned>> lines_;
};

}  // namespace

std::string write_brf(const Maze& maze, Progress& progress) {
    BraillePage page{maze.grid};
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        progress.check();
        if (maze.cut.contains(cell)) continue;

        const bool is_end = cell == maze.start || maze.is_goal(cell);
        const auto gap = is_end ? gap_for_end(maze, cell) : std::nullopt;
        for (const Side& side : maze.grid.sides(cell)) {
            const bool is_open = (side.link && maze.is_open(*side.link)) ||
                                 (gap && gap->direction == side.direction);
            if (!is_open) page.wall(side);
        }

        const Position corner = maze.grid.centre(cell) - Position{0.5, 0.5};
        if (is_end)
            page.emboss(corner, 1, 1, cell == maze.start ? letter_s : left_dots | right_dots);
    }
    return page.text();
}

std::optional<Error> check_braille_size(const Grid& grid) {
    if (grid.width() <= most_columns && grid.height() <= most_rows) return std::nullopt;
    return error_with(ErrorCode::too_large_to_emboss, most_columns, most_rows);
}

}  // namespace smartmaze
