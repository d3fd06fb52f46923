#include "model/formats/line_picture.hpp"

#include <algorithm>
#include <cmath>

#include "model/formats/shading.hpp"

namespace smartmaze {
namespace {

/// Where the lines of a grid lie along one axis of a picture.
class Ruling {
public:
    Ruling(Span span, double thickness, int count, Posts posts) : cells{count}, begin_{span.begin} {
        // Blocks a pixel or two wide are measured better by counting them.
        const double block = span.length() / (count * 2 + 1);
        const double misfit = std::abs(thickness - block);
        wall_ = misfit < 0.6 ? block : thickness;
        pitch_ = (span.length() - wall_) / count;
        is_blocks = misfit < block * 0.2;

        // With no posts to prove the grid, even a short side must be looked at in two places.
        inset_ =
            std::min(room() * (posts == Posts::all ? 0.5 : 0.28), std::max(1.25, room() * 0.12));
    }

    double line(int index) const { return begin_ + wall_ / 2 + index * pitch_; }

    double pitch() const { return pitch_; }
    double wall() const { return wall_; }

    /// The clear width of a cell.
    double room() const { return pitch_ - wall_; }

    /// A share, 0 to 1, of the way across a cell, keeping clear of the blur beside its walls.
    double within(int cell, double share) const {
        return line(cell) + wall_ / 2 + inset_ + (room() - inset_ * 2) * share;
    }

    /// How far from its line a thin wall may lie, having been rounded to whole pixels.
    double play() const { return room() < 5 ? 0 : std::max(0.0, 1 + pitch_ / 40 - wall_ / 2); }

    int cells;
    bool is_blocks;  ///< Walls are as thick as passages are wide.

private:
    double begin_;
    double wall_;
    double pitch_;
    double inset_;
};

constexpr std::array shares{0.0, 0.25, 0.5, 0.75, 1.0};

/// Looks at the upright lines of a grid, or with the axes swapped, at the level ones.
struct View {
    const Ink& ink;
    const Ruling& across;
    const Ruling& along;
    bool swapped;

    double strength(double u, double v) const {
        return swapped ? ink.strength(v, u) : ink.strength(u, v);
    }

    double on_line(int line, double v) const {
        const double u = across.line(line);
        const double play = across.play();
        if (play == 0) return strength(u, v);
        return std::max({strength(u - play, v), strength(u - play / 2, v), strength(u, v),
                         strength(u + play / 2, v), strength(u + play, v)});
    }

    /// A passage is judged at its ends, since a solution may be drawn through its middle.
    std::optional<bool> is_wall(int line, int cell) const {
        const auto at = [&](double share) { return on_line(line, along.within(cell, share)); };
        const auto is_inked = [&](double share) { return at(share) >= ink.threshold(); };
        if (std::ranges::all_of(shares, is_inked)) return true;

        // Where there is room to tell, faint ink may be a wall that the threshold misses.
        constexpr double faint = 0.28;
        if (is_inked(0) || is_inked(1)) return std::nullopt;
        if (along.room() >= 4 && (at(0) + at(1)) / 2 > faint) return std::nullopt;
        return false;
    }

    /// A wall that leaves the middle of this one shows that the grid is too coarse. A mark in a
    /// cell is no such thing, since it stands clear of the wall.
    bool has_branch(int line, int cell) const {
        const auto leaves = [&](double v, int way) {
            if (line == (way < 0 ? 0 : across.cells)) return false;
            const double foot = across.line(line) + way * (across.wall() / 2 + 0.5);
            for (int depth = 0; depth < across.room() * 0.3; ++depth) {
                if (strength(foot + way * depth, v) < ink.threshold()) return false;
            }
            return true;
        };
        const double first = along.within(cell, 0.22);
        for (int step = 0; first + step <= along.within(cell, 0.78); ++step) {
            if (leaves(first + step, 1) || leaves(first + step, -1)) return true;
        }
        return false;
    }
};

/// What a grid's sides turned out to be.
struct Tally {
    int gaps = 0;
    int walls = 0;
    int passages = 0;
    int spokes = 0;  ///< Walls that run into the border.
};

/// One grid, held against the picture.
class Tracing {
public:
    Tracing(const Ink& ink, const Ruling& x, const Ruling& y, Posts posts, Effort& effort)
        : ink_{ink}, x_{x}, y_{y}, posts_{posts}, effort_{effort} {}

    bool fits() const {
        // Blocks that lack a post or fill a cell are no lattice, and have a cell for each block.
        const auto is_open = [&](int x, int y) {
            return ink_.strength(x_.within(x, 0.5), y_.within(y, 0.5)) < ink_.threshold() ||
                   shade_of(x, y) < ink_.threshold();
        };
        const bool posts_fit = posts_ == Posts::all
                                   ? has_every_post()
                                   : !is_blocks() && std::min(x_.room(), y_.room()) > 1.9;
        return posts_fit && has_sides_of_a_maze() &&
               (!is_blocks() || effort_.all_of(x_.cells, y_.cells, is_open));
    }

    std::optional<Blocks> lattice() const {
        auto blocks = Blocks::make(static_cast<std::size_t>(x_.cells) * 2 + 1,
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

    bool has_post(int x, int y) const {
        const auto at = [&](double v) { return upright_.on_line(x, v) >= ink_.threshold(); };
        return at(y_.line(y)) || at(y_.line(y) - y_.play()) || at(y_.line(y) + y_.play());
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
        const auto read = [&](const View& view, int line, int cell, Point block) {
            const auto is_wall = view.is_wall(line, cell);
            if (!is_wall) return false;
            take(block, *is_wall);
            return proved || !*is_wall || !view.has_branch(line, cell);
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
        Tally tally;
        const bool is_clear = read_sides([&](Point block, bool is_wall) {
            const bool is_border = block.x % (x_.cells * 2) == 0 || block.y % (y_.cells * 2) == 0;
            if (is_border && !is_wall) ++tally.gaps;
            if (!is_border) ++(is_wall ? tally.walls : tally.passages);
            if (!is_border && is_wall && is_beside_border(block)) ++tally.spokes;
        });
        const auto [gaps, walls, passages, spokes] = tally;
        const int half_border = x_.cells + y_.cells;
        if (!is_clear || gaps > std::max(4, half_border / 8)) return false;

        // Thin light walls on a dark ground look like the passages of a maze with thick dark ones.
        if (x_.wall() > x_.room() * 1.5 && spokes <= 2) return false;
        if (passages == 0 && !has_blank_cells()) return false;
        if (posts_ == Posts::some) return walls >= half_border && passages > 0;

        const int narrowest = std::min(x_.cells, y_.cells);
        return gaps == 2 || narrowest >= 4 || (narrowest >= 2 && walls > 0 && passages > 0);
    }

    /// The ink along a cell's diagonals, faintest first.
    auto ink_in(int x, int y) const {
        std::array<double, shares.size() * 2> strengths{};
        for (std::size_t i = 0; const double share : shares) {
            strengths[i++] = ink_.strength(x_.within(x, share), y_.within(y, share));
            strengths[i++] = ink_.strength(x_.within(x, 1 - share), y_.within(y, share));
        }
        std::ranges::sort(strengths);
        return strengths;
    }

    /// The ink all over a cell. A mark leaves much of it clear, and noise only a little.
    double shade_of(int x, int y) const { return ink_in(x, y)[3]; }

    /// A fine pattern has ink wherever a wall is looked for, but has it inside the cells too.
    bool has_blank_cells() const {
        int blank = 0;
        for (int x = 0; x < x_.cells; ++x) {
            if (ink_in(x, y_.cells / 2).back() < ink_.threshold()) ++blank;
        }
        return blank * 2 >= x_.cells;
    }

    void cut_shaded_cells(Blocks& lattice) const {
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
    Ruling x_;
    Ruling y_;
    Posts posts_;
    Effort& effort_;
    View upright_{ink_, x_, y_, false};
    View level_{ink_, y_, x_, true};
};

}  // namespace

std::optional<Blocks> trace_lines(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                  Posts posts, Effort& effort) {
    const Tracing tracing{ink, Ruling{wall.x, wall.thickness, columns, posts},
                          Ruling{wall.y, wall.thickness, rows, posts}, posts, effort};
    return tracing.fits() ? tracing.lattice() : std::nullopt;
}

}  // namespace smartmaze
