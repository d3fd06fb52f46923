#include <numeric>

#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {
namespace {

/// Which cells of a row the rows above have joined. Each set is a ring of columns, in their order.
/// Passages cannot cross, so neighbours are in one set only if one comes next after the other.
class RowSets {
public:
    explicit RowSets(Cell width) : next_(width) {
        std::iota(next_.begin(), next_.end(), 0);
        previous_ = next_;
    }

    bool is_alone(std::size_t x) const { return next_[x] == x; }

    /// False, having changed nothing, if they were one already.
    bool join_right(std::size_t x) {
        const Cell after = next_[x];
        chain(previous_[x + 1], after);
        chain(x, x + 1);
        return after != x + 1;
    }

    /// False, having changed nothing, if it was alone already.
    bool part(std::size_t x) {
        const Cell after = next_[x];
        chain(previous_[x], after);
        chain(x, x);
        return after != x;
    }

private:
    void chain(std::size_t first, std::size_t second) {
        next_[first] = static_cast<Cell>(second);
        previous_[second] = static_cast<Cell>(first);
    }

    std::vector<Cell> next_;
    std::vector<Cell> previous_;
};

/// From a bit for each of 16 cells to a bit for the first edge of each.
class Spread {
public:
    explicit Spread(std::size_t edges_per_cell) : half_{8 * edges_per_cell} {
        for (std::size_t cells = 1; cells < table_.size(); ++cells)
            table_[cells] = table_[cells / 2] << edges_per_cell | cells % 2;
    }

    std::uint64_t operator()(std::uint64_t cells) const {
        return table_[cells % 256] | table_[cells / 256 % 256] << half_;
    }

private:
    std::size_t half_;
    std::array<std::uint64_t, 256> table_{};
};

/// A bit for each column of a row, by which neighbours it has.
struct Row {
    BitSet with_right;
    BitSet with_down;
    BitSet without_down;
    Edge down = 0;  ///< Which of a cell's own edges leads down. The first leads right.
};

Row read_row(const CarveInput& input, Cell first) {
    const auto width = static_cast<Cell>(input.grid.width());
    Row row;
    input.grid.visit([&](const auto& shape) {
        for (Cell x = 0; x < width; ++x) {
            input.progress.check();
            const Cell cell = first + x;
            shape.for_each_link(cell, [&](Link link) {
                if (input.cut.contains(cell) || input.cut.contains(link.to)) return;
                if (link.direction == Direction::right) {
                    row.with_right.insert(x);
                } else if (link.to == cell + width) {
                    row.with_down.insert(x);
                    row.down = link.edge % shape.edges_per_cell;
                }
            });
            if (!row.with_down.contains(x)) row.without_down.insert(x);
        }
    });
    return row;
}

/// A row's choices are made many at a time, first those across and then those down.
[[gnu::noinline]] void report_row(const CarveInput& input, Cell first, const Row& row,
                                  const BitSet& joined, const BitSet& parted) {
    const auto report = [&](CarveEvent event, std::size_t x, Edge own_edge) {
        const Cell cell = first + static_cast<Cell>(x);
        input.observer->on(event, cell, cell * input.grid.edges_per_cell + own_edge);
    };
    joined.for_each([&](std::size_t x) { report(CarveEvent::merge, x, 0); });
    row.with_down.for_each([&](std::size_t x) {
        if (!parted.contains(x)) report(CarveEvent::go_down, x, row.down);
    });
}

}  // namespace

/// Row by row, joins neighbouring cells of different sets at random, and opens a way down from each
/// set at least once. It draws 64 random bits at a time and visits only those that are set, to
/// avoid mispredicted branches.
[[gnu::flatten]] BitSet carve_eller(const CarveInput& input) {
    const auto width = static_cast<Cell>(input.grid.width());
    const Cell count = input.grid.cell_count();
    const std::size_t owned = input.grid.edges_per_cell;
    const bool has_outline = !input.cut.empty();
    const Spread spread{owned};
    Random random{input.seed};
    const auto random_bits = [&] { return random.next(); };

    BitSet passages{input.grid.edge_count() + 128, input.progress};
    RowSets sets{width};
    std::array<Row, 2>
        rows;  // Without an outline, every second row but the last has the same neighbours.
    BitSet joined;
    BitSet parted;
    for (Cell first = 0, y = 0; first < count; first += width, ++y) {
        const bool is_last = first + width == count;
        Row& row = rows[y % 2];
        if (y < 2 || is_last || has_outline) row = read_row(input, first);

        joined = row.with_right;
        joined.keep_among(random_bits, [&](std::size_t x) { return sets.join_right(x); });
        row.without_down.for_each([&](std::size_t x) {
            if (!row.with_right.contains(x) || !(is_last || sets.is_alone(x))) return;
            joined.insert_if(sets.join_right(x), x);
        });

        row.without_down.for_each([&](std::size_t x) { sets.part(x); });
        parted = row.with_down;
        parted.keep_among(random_bits, [&](std::size_t x) { return sets.part(x); });

        for (Cell x = 0; x < width; x += 16) {
            const std::uint64_t right = spread(joined.bits_from(x));
            const std::uint64_t down = spread(row.with_down.bits_from(x) & ~parted.bits_from(x));
            passages.insert_bits((first + x) * owned, right | down << row.down);
        }
        if (input.observer != nullptr) report_row(input, first, row, joined, parted);
        input.progress.advance(width);
    }
    return passages;
}

}  // namespace smartmaze::carving
