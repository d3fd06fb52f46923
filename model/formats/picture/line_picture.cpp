#include "model/formats/picture/line_picture.hpp"

#include <algorithm>
#include <cmath>

#include "model/formats/picture/shaded_regions.hpp"

namespace smartmaze {
namespace {

/// Counts of the walls and passages that a candidate grid found.
struct SideCounts {
    int gaps = 0;
    int walls = 0;
    int passages = 0;
    int spokes = 0;  ///< Walls that run into the border.
};

/// Tests one candidate grid against the picture.
class LineTracer {
public:
    LineTracer(const Ink& ink, const GridAxis& x, const GridAxis& y, Posts posts,
               SearchBudget& budget)
        : ink_{ink}, x_{x}, y_{y}, posts_{posts}, effort_{budget} {}

    bool fits() const {
        if (!is_worth_trying() || (posts_ == Posts::all && !has_every_post())) return false;
        return has_sides_of_a_maze() && has_clear_cells() && !(is_blocks() && has_solid_cell());
    }

    std::optional<BlockGrid> lattice() const {
        auto blocks = BlockGrid::make(static_cast<std::size_t>(x_.cells) * 2 + 1,
                                      static_cast<std::size_t>(y_.cells) * 2 + 1);
        const auto take = [&](Point block, bool is_wall) {
            blocks->set(block.x, block.y, is_wall);
        };
        if (!blocks || !read_sides(take)) return std::nullopt;

        // In narrow cells, blur from the walls would pass for shade.
        if (!is_blocks() && x_.room() > 2.9) cut_shaded_cells(*blocks);
        return *std::move(blocks);
    }

private:
    bool is_blocks() const { return x_.is_blocks && y_.is_blocks; }

    /// Blocks that lack a post or fill a cell are no lattice, and have a cell for each block.
    bool is_worth_trying() const {
        const double room = std::min(x_.room(), y_.room());
        if (x_.cells == 1 && y_.cells == 1) return false;
        if (posts_ == Posts::some && (is_blocks() || room < 1.9)) return false;

        // Blur leaves a narrow passage so grey that only the middle threshold tells it from a wall.
        return room >= 3 || ink_.threshold() == half_inked;
    }

    bool has_solid_cell() const {
        return !effort_.all_of(x_.cells, y_.cells, [&](int x, int y) {
            return middle_of(x, y) < ink_.threshold() || shade_of(x, y) < ink_.threshold();
        });
    }

    bool has_post(int x, int y) const {
        const auto at = [&](double v) { return upright_.on_line(x, v) >= ink_.threshold(); };
        return at(y_.line(y)) || at(y_.line(y) - y_.tolerance()) || at(y_.line(y) + y_.tolerance());
    }

    /// The diagonal comes first, where a wrong count on either axis soon shows.
    bool has_every_post() const {
        const int diagonal = std::min(x_.cells, y_.cells);
        return effort_.all_of(diagonal, 1, [&](int i, int) { return has_post(i, i); }) &&
               effort_.all_of(x_.cells + 1, y_.cells + 1,
                              [&](int x, int y) { return has_post(x, y); });
    }

    /// Many posts, evenly spaced both ways, prove a grid. Others may lie on walls by chance.
    bool is_proved() const {
        const double drift = std::abs(x_.pitch() - y_.pitch()) * std::min(x_.cells, y_.cells);
        return posts_ == Posts::all && (x_.cells - 1) * (y_.cells - 1) >= 36 && drift < 2.5;
    }

    /// Calls take(block, is_wall) for each side of each cell, until one is neither.
    template <class Take>
    bool read_sides(Take take) const {
        const bool proved = is_proved();
        const auto read = [&](const GridLines& lines, int line, int cell, Point block) {
            const auto is_wall = lines.is_wall(line, cell);
            if (!is_wall) return false;
            take(block, *is_wall);
            return proved || !*is_wall || !lines.has_branch(line, cell);
        };
        return effort_.all_of(x_.cells + 1, y_.cells + 1, [&](int x, int y) {
            return (y == y_.cells || read(upright_, x, y, {x * 2, y * 2 + 1})) &&
                   (x == x_.cells || read(level_, y, x, {x * 2 + 1, y * 2}));
        });
    }

    bool is_beside_border(Point block) const {
        return block.x == 1 || block.y == 1 || block.x == x_.cells * 2 - 1 ||
               block.y == y_.cells * 2 - 1;
    }

    /// A box with a word in it, or a window's panes, would fit some grid too.
    bool has_sides_of_a_maze() const {
        SideCounts counts;
        const bool is_clear = read_sides([&](Point block, bool is_wall) {
            const bool is_border = block.x % (x_.cells * 2) == 0 || block.y % (y_.cells * 2) == 0;
            if (is_border && !is_wall) ++counts.gaps;
            if (!is_border) ++(is_wall ? counts.walls : counts.passages);
            if (!is_border && is_wall && is_beside_border(block)) ++counts.spokes;
        });
        const auto [gaps, walls, passages, spokes] = counts;
        const int half_border = x_.cells + y_.cells;
        if (!is_clear || gaps > std::max(4, half_border / 8)) return false;

        // Thin light walls on a dark ground look like the passages of a maze with thick dark ones.
        if (x_.wall() > x_.room() * 1.5 && spokes <= 2) return false;
        if (posts_ == Posts::some) return walls >= half_border && passages > 0;

        const int narrowest = std::min(x_.cells, y_.cells);
        return gaps == 2 || narrowest >= 4 || (narrowest >= 2 && walls > 0 && passages > 0);
    }

    double middle_of(int x, int y, double offset = 0) const {
        return ink_.strength(x_.within(x, 0.5) + offset, y_.within(y, 0.5));
    }

    /// The ink all over a cell. A mark leaves its middle or much of it clear, and noise only a
    /// little.
    double shade_of(int x, int y) const {
        std::array<double, GridLines::shares.size() * 2> diagonals{};
        for (std::size_t i = 0; const double share : GridLines::shares) {
            diagonals[i++] = ink_.strength(x_.within(x, share), y_.within(y, share));
            diagonals[i++] = ink_.strength(x_.within(x, 1 - share), y_.within(y, share));
        }
        std::ranges::sort(diagonals);
        return std::min(middle_of(x, y), diagonals[diagonals.size() / 3]);
    }

    /// A fine pattern, or a blur, has ink wherever a wall is looked for, but in the cells too.
    bool has_clear_cells() const {
        const double reach = x_.room() < 1.9 ? 0 : 0.5;
        std::int64_t clear = 0;
        effort_.all_of(x_.cells, y_.cells, [&](int x, int y) {
            if (std::max(middle_of(x, y, -reach), middle_of(x, y, reach)) < ink_.threshold())
                ++clear;
            return true;
        });
        return clear * 3 >= std::int64_t{x_.cells} * y_.cells;
    }

    void cut_shaded_cells(BlockGrid& lattice) const {
        constexpr double tint = 0.07;
        BitSet shaded;
        Cell cell = 0;
        for (int y = 0; y < y_.cells; ++y) {
            for (int x = 0; x < x_.cells; ++x) shaded.set(cell++, shade_of(x, y) >= tint);
        }
        const auto grid = Grid::make(Shape::square, x_.cells, y_.cells);
        if (grid) cut_shaded_regions(lattice, *grid, shaded, effort_.progress());
    }

    const Ink& ink_;
    GridAxis x_;
    GridAxis y_;
    Posts posts_;
    SearchBudget& effort_;
    GridLines upright_{ink_, x_, y_, false};
    GridLines level_{ink_, y_, x_, true};
};

}  // namespace

std::optional<BlockGrid> trace_lines(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                     Posts posts, SearchBudget& budget) {
    const LineTracer tracing{ink, GridAxis{wall.x, wall.thickness, columns, posts},
                             GridAxis{wall.y, wall.thickness, rows, posts}, posts, budget};
    return tracing.fits() ? tracing.lattice() : std::nullopt;
}

}  // namespace smartmaze
