#include "model/formats/line_picture.hpp"

#include <algorithm>
#include <cmath>

namespace smartmaze {
namespace {

/// Where the lines of a grid lie along one axis of a picture.
class Ruling {
public:
    Ruling(Span span, double thickness, int count) : cells{count}, begin_{span.begin} {
        // Blocks a pixel or two wide are measured better by counting them.
        const double block = span.length() / (count * 2 + 1);
        const double misfit = std::abs(thickness - block);
        wall_ = misfit < 0.6 ? block : thickness;
        pitch_ = (span.length() - wall_) / count;
        is_blocks = misfit < block * 0.2;
    }

    double line(int index) const { return begin_ + wall_ / 2 + index * pitch_; }

    /// The clear width of a cell.
    double room() const { return pitch_ - wall_; }

    /// A share, 0 to 1, of the way across a cell, keeping clear of the blur beside its walls.
    double within(int cell, double share) const {
        const double inset = std::min(room() / 2, std::max(1.25, room() * 0.12));
        return line(cell) + wall_ / 2 + inset + (room() - inset * 2) * share;
    }

    /// How far from its line a thin wall may lie, having been rounded to whole pixels.
    double play() const { return room() < 5 ? 0 : std::max(0.0, 1 + pitch_ / 40 - wall_ / 2); }

    int cells;
    bool is_blocks;  ///< Walls are as thick as passages are wide.

private:
    double begin_;
    double wall_;
    double pitch_;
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

    /// A wall that leaves this one between two posts shows that the grid is too coarse.
    bool has_branch(int line, int cell) const {
        const auto reaches_into = [&](int beside, double from, double to, double v) {
            return beside >= 0 && beside < across.cells &&
                   strength(across.within(beside, from), v) >= ink.threshold() &&
                   strength(across.within(beside, (from + to) / 2), v) >= ink.threshold() &&
                   strength(across.within(beside, to), v) >= ink.threshold();
        };
        const double first = along.within(cell, 0);
        for (int step = 0; first + step <= along.within(cell, 1); ++step) {
            const double v = first + step;
            if (reaches_into(line, 0, 0.25, v) || reaches_into(line - 1, 1, 0.75, v)) return true;
        }
        return false;
    }
};

class Tracing {
public:
    Tracing(const Ink& ink, const Ruling& x, const Ruling& y, Progress& progress)
        : ink_{ink},
          x_{x},
          y_{y},
          upright_{ink, x, y, false},
          level_{ink, y, x, true},
          progress_{progress} {}

    /// The diagonal comes first, where a wrong count on either axis soon shows.
    bool has_every_post() const {
        for (int i = 1; i < std::min(x_.cells, y_.cells); ++i) {
            if (!has_post(i, i)) return false;
        }
        return all_of(x_.cells + 1, y_.cells + 1, [&](int x, int y) { return has_post(x, y); });
    }

    /// Calls take(block, is_wall) for each side of each cell, until one is neither.
    template <class Take>
    bool read_sides(Posts posts, Take take) const {
        const auto read = [&](const View& view, int line, int cell, Point block) {
            const auto is_wall = view.is_wall(line, cell);
            if (is_wall) take(block, *is_wall);
            return is_wall && !(*is_wall && posts == Posts::some && view.has_branch(line, cell));
        };
        return all_of(x_.cells + 1, y_.cells + 1, [&](int x, int y) {
            return (y == y_.cells || read(upright_, x, y, {x * 2, y * 2 + 1})) &&
                   (x == x_.cells || read(level_, y, x, {x * 2 + 1, y * 2}));
        });
    }

    /// The faintest ink in a cell, which a mark drawn in it leaves unchanged.
    double shade_of(int x, int y) const {
        double shade = 1;
        for (const double share : shares) {
            const double row = y_.within(y, share);
            shade = std::min({shade, ink_.strength(x_.within(x, share), row),
                              ink_.strength(x_.within(x, 1 - share), row)});
        }
        return shade;
    }

    bool has_solid_cell() const {
        return !all_of(x_.cells, y_.cells,
                       [&](int x, int y) { return shade_of(x, y) < ink_.threshold(); });
    }

    /// Makes shaded cells solid, if walls part them from the others, as they do those cut out.
    void cut_shaded_cells(Blocks& lattice) const {
        constexpr double tint = 0.07;
        Blocks cut = lattice;
        const bool walled_off = all_of(x_.cells, y_.cells, [&](int x, int y) {
            const Point at{x * 2 + 1, y * 2 + 1};
            const bool shaded = shade_of(x, y) >= tint;
            cut.set(at.x, at.y, shaded);
            return (x == 0 || cut.is_solid(at.x - 1, at.y) ||
                    cut.is_solid(at.x - 2, at.y) == shaded) &&
                   (y == 0 || cut.is_solid(at.x, at.y - 1) ||
                    cut.is_solid(at.x, at.y - 2) == shaded);
        });
        const auto is_cut = [&](int x, int y) { return cut.is_solid(x * 2 + 1, y * 2 + 1); };
        if (walled_off && !all_of(x_.cells, y_.cells, is_cut)) lattice = std::move(cut);
    }

private:
    template <class Test>
    bool all_of(int width, int height, Test test) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                progress_.advance();
                if (!test(x, y)) return false;
            }
        }
        return true;
    }

    bool has_post(int x, int y) const {
        const auto at = [&](double v) { return upright_.on_line(x, v) >= ink_.threshold(); };
        return at(y_.line(y)) || at(y_.line(y) - y_.play()) || at(y_.line(y) + y_.play());
    }

    const Ink& ink_;
    const Ruling& x_;
    const Ruling& y_;
    View upright_;
    View level_;
    Progress& progress_;
};

/// What a grid's sides turned out to be.
struct Tally {
    int gaps = 0;
    int walls = 0;
    int passages = 0;

    /// A box with a word in it, or a window's panes, would fit some grid too.
    bool is_maze(int columns, int rows, Posts posts) const {
        const int narrowest = std::min(columns, rows);
        if (gaps > std::max(4, (columns + rows) / 8)) return false;
        if (posts == Posts::some) return walls >= columns + rows && passages > 0;
        return gaps == 2 || narrowest >= 4 || (narrowest >= 2 && walls > 0 && passages > 0);
    }
};

}  // namespace

std::optional<Blocks> trace_lines(const Ink& ink, const OuterWall& wall, int columns, int rows,
                                  Posts posts, Progress& progress) {
    const Ruling x{wall.x, wall.thickness, columns};
    const Ruling y{wall.y, wall.thickness, rows};
    const Tracing tracing{ink, x, y, progress};

    // Blocks that lack a post or fill a cell are no lattice, and have a cell for each block.
    const bool is_blocks = x.is_blocks && y.is_blocks;
    if (posts == Posts::all ? !tracing.has_every_post() : is_blocks) return std::nullopt;

    Tally tally;
    const bool is_clear = tracing.read_sides(posts, [&](Point block, bool is_wall) {
        if (block.x % (columns * 2) == 0 || block.y % (rows * 2) == 0) {
            tally.gaps += is_wall ? 0 : 1;
        } else {
            ++(is_wall ? tally.walls : tally.passages);
        }
    });
    if (!is_clear || !tally.is_maze(columns, rows, posts)) return std::nullopt;
    if (is_blocks && tracing.has_solid_cell()) return std::nullopt;

    // Only now is the memory spent, since most grids that are tried are wrong.
    auto lattice = Blocks::make(static_cast<std::size_t>(columns) * 2 + 1,
                                static_cast<std::size_t>(rows) * 2 + 1);
    if (!lattice) return std::nullopt;
    tracing.read_sides(posts,
                       [&](Point block, bool is_wall) { lattice->set(block.x, block.y, is_wall); });
    if (!is_blocks) tracing.cut_shaded_cells(*lattice);
    return *std::move(lattice);
}

}  // namespace smartmaze
