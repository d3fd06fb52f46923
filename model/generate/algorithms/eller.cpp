#include <numeric>

#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {
namespace {

/// Which cells of a row the rows above have joined. Each set is a ring of columns, in their order.
/// Passages cannot cross, so neighbours are in one set only if one comes next after the other.
class RowSets {
public:
    /// chain_each() may load the links of any column of a group, and of the one after it.
    explicit RowSets(Cell width) : next_(width / 64 * 64 + 65) {
        std::iota(next_.begin(), next_.end(), 0);
        previous_ = next_;
    }

    bool is_alone(std::size_t x) const { return next_[x] == x; }

    /// False, having changed nothing, if they were one already.
    bool join_right(std::size_t x) { return join_each_right(x / 64, bit_for(x)) != 0; }

    /// Changes nothing if it was alone already.
    void part(std::size_t x) { part_each(x / 64, bit_for(x)); }

    // These two take a bit for each column of a group of 64, and return those that changed a set.

    std::uint64_t join_each_right(std::size_t group, std::uint64_t columns) {
        return chain_each(group, columns, 1);
    }
    std::uint64_t part_each(std::size_t group, std::uint64_t columns) {
        return chain_each(group, columns, 0);
    }

private:
    static std::uint64_t bit_for(std::size_t x) { return std::uint64_t{1} << x % 64; }

    /// Makes each column lead to the one at a distance to its right, and closes the gap that this
    /// leaves. A distance of 1 joins their sets, and one of 0 leaves the column alone in a set.
    ///
    /// A load would wait for the stores before it, which halves the speed. So each column's links
    /// are loaded one turn early, and corrected for that turn's stores.
    std::uint64_t chain_each(std::size_t group, std::uint64_t columns, std::size_t distance) {
        // With no column left it gives the last, whose links are loaded and not used.
        const auto first_of = [group](std::uint64_t bits) {
            return group * 64 + static_cast<unsigned>(std::countr_zero(bits | bit_for(63)));
        };
        std::uint64_t changed = 0;
        std::size_t x = first_of(columns);
        std::size_t after = next_[x];
        std::size_t before = previous_[x + distance];
        while (columns != 0) {
            const std::uint64_t later_columns = columns & (columns - 1);
            const std::size_t later = first_of(later_columns);
            const std::size_t after_later = next_[later];
            const std::size_t before_later = previous_[later + distance];

            chain(before, after);
            chain(x, x + distance);
            changed |= (columns ^ later_columns) * (after != x + distance);

            const std::size_t corrected = before == later ? after : after_later;
            before = after == later + distance ? before : before_later;
            after = corrected;
            x = later;
            columns = later_columns;
        }
        return changed;
    }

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
        joined.transform_words([&](std::size_t group, std::uint64_t columns) {
            return sets.join_each_right(group, columns & random.next());
        });
        row.without_down.for_each([&](std::size_t x) {
            if (!row.with_right.contains(x) || !(is_last || sets.is_alone(x))) return;
            joined.insert_if(sets.join_right(x), x);
        });

        row.without_down.for_each([&](std::size_t x) { sets.part(x); });
        parted = row.with_down;
        parted.transform_words([&](std::size_t group, std::uint64_t columns) {
            return sets.part_each(group, columns & random.next());
        });

        for (Cell x = 0; x < width; x += 64) {
            std::uint64_t right = joined.bits_from(x);
            std::uint64_t down = row.with_down.bits_from(x) & ~parted.bits_from(x);
            for (Cell cell = first + x; (right | down) != 0; cell += 16, right >>= 16, down >>= 16)
                passages.insert_bits(cell * owned, spread(right) | spread(down) << row.down);
        }
        if (input.observer != nullptr) report_row(input, first, row, joined, parted);
        input.progress.advance(width);
    }
    return passages;
}

}  // namespace smartmaze::carving
