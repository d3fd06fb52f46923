#include "model/generate/site.hpp"

namespace smartmaze::carving {
namespace {

/// Which cells of a row the rows above have joined. Each set is a ring of columns, in their order.
/// Passages cannot cross, so neighbours are in one set only if one comes next after the other.
class RowSets {
public:
    explicit RowSets(Cell width) : rings_(width + 1) {
        for (Cell x = 0; x <= width; ++x) rings_[x] = {x, x};
    }

    bool is_alone(Cell x) const { return rings_[x].next == x; }
    bool is_with_right(Cell x) const { return rings_[x].next == x + 1; }

    // When they are not wanted, these two write what was there. That is faster than a branch.

    void join_right_if(bool wanted, Cell x) {
        const Cell after = rings_[x].next;
        const Cell right = pick(wanted, x + 1, after);
        const Cell before = rings_[right].previous;
        chain(before, after);
        chain(x, right);
    }

    void part_if(bool wanted, Cell x) {
        const auto [before, after] = rings_[x];
        chain(before, pick(wanted, after, x));
        chain(x, pick(wanted, x, after));
    }

private:
    struct Neighbours {
        Cell previous;
        Cell next;
    };

    static Cell pick(bool first, Cell a, Cell b) { return b ^ ((a ^ b) & (0 - Cell{first})); }

    void chain(Cell first, Cell second) {
        rings_[first].next = second;
        rings_[second].previous = first;
    }

    std::vector<Neighbours> rings_;
};

}  // namespace

/// Row by row, joins cells at random if they are not joined yet, and leads each set of joined
/// cells down to the next row at least once.
BitSet carve_eller(const Plot& plot) {
    return carve_plot(plot, [](auto& site) {
        const auto width = static_cast<Cell>(site.shape.width());
        const Cell count = site.shape.cell_count();
        RowSets sets{width};
        Coins coins{site.random.next()};

        for (Cell first = 0; first < count; first += width) {
            const bool is_last_row = first + width == count;
            for (Cell x = 0; x < width; ++x) {
                const Cell cell = first + x;
                site.progress.check();
                if (site.is_cut(cell)) continue;

                std::optional<Edge> right;
                std::optional<Edge> down;
                site.shape.for_each_link(cell, [&](Link link) {
                    if (link.direction == Direction::right) {
                        if (!site.is_cut(link.to)) right = link.edge;
                    } else if (link.to == cell + width) {
                        if (!site.is_cut(link.to)) down = link.edge;
                    }
                });

                const unsigned tossed = coins.toss<2>();
                if (right) {
                    const bool must = !down && (is_last_row || sets.is_alone(x));
                    const bool joins = (must | ((tossed & 1) != 0)) & !sets.is_with_right(x);
                    sets.join_right_if(joins, x);
                    site.passages.insert_if(joins, *right);
                }
                const bool goes_down = down.has_value() & (sets.is_alone(x) | ((tossed & 2) != 0));
                sets.part_if(!goes_down, x);
                if (down) site.passages.insert_if(goes_down, *down);
                site.progress.advance();
            }
        }
    });
}

}  // namespace smartmaze::carving
