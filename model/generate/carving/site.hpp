#pragma once

#include "model/generate/carving/ground.hpp"

namespace smartmaze::carving {

/// A floor being carved by an algorithm that marks where it has been, and so keeps to the outline
/// unawares. Cells and edges are numbered as the ground has them.
template <class G>
class Site {
public:
    Site(const G& its_ground, Mark* marks, const Plot& plot)
        : ground{its_ground},
          dice{plot.seed},
          progress{plot.progress},
          marks_{marks},
          passages_{ground.edge_count(), progress},
          unreached_{plot.grid.cell_count() - static_cast<Cell>(plot.cut.size())},
          unreported_{unreached_ % cells_in_report} {}

    Mark& mark(Cell cell) { return marks_[cell]; }
    bool is_barred(Cell cell) const { return marks_[cell] == Mark::barred; }

    /// Asks the cache for the marks this far before and after the cell's.
    void fetch_round(Cell cell, Cell distance) const {
        __builtin_prefetch(marks_ + cell - distance);
        __builtin_prefetch(marks_ + cell + distance);
    }

    SideSet sides_to(Mark mark, Cell cell) const { return ground.sides_to(mark, cell, marks_); }
    SideSet ways_on(Cell cell) const { return ground.ways_on(cell, marks_); }
    Way any_way(Cell cell, SideSet among) { return ground.any_way(cell, among, dice); }
    Lead any_lead(Cell cell, SideSet among) { return ground.any_lead(cell, among, dice, marks_); }

    /// The next step of a blind walk, from a cell that has a neighbour.
    Side any_side(Cell cell) {
        while (true) {
            const Side side = dice.below(ground.side_count(cell));
            if (!is_barred(ground.way(cell, side).to)) return side;
        }
    }

    void open(Edge edge) { passages_.insert_if(true, edge); }

    void reach(Cell cell) {
        ground.reach(cell, marks_);
        count_one();
    }

    /// Opens a way and reaches the cell beyond it, which it returns.
    Cell carve(Way way) {
        reach(way.to);
        open(way.edge);
        return way.to;
    }

    /// Reaches a cell and calls grow(cell): the first one if it can, then any that is left over.
    template <class Grow>
    void grow_everywhere(Cell first, Grow grow) {
        for (Cell root = first, next = 0; unreached_ > 0 && root < ground.cell_count();
             root = next++) {
            progress.check();
            if (!ground.can_be_root(mark(root))) continue;
            reach(root);
            grow(root);
        }
    }

    /// Reports the cells that needed no carving too, and gives up the passages.
    BitSet finish() {
        while (unreached_ > 0) count_one();
        return std::move(passages_);
    }

    const G& ground;
    Dice dice;
    Progress& progress;

private:
    static constexpr Cell cells_in_report = 1 << 12;

    void count_one() {
        if (--unreached_ % cells_in_report == 0) [[unlikely]] {
            progress.advance(std::exchange(unreported_, cells_in_report));
        }
    }

    Mark* marks_;
    BitSet passages_;
    Cell unreached_;
    Cell unreported_;
};

/// As one function, so that the site can live in registers.
template <class G, class Carve>
[[gnu::flatten, gnu::noinline]] BitSet carve_ground(const G& ground, Mark* marks, const Plot& plot,
                                                    Carve carve) {
    const G own = ground;
    Site site{own, marks, plot};
    carve(site);
    return site.finish();
}

/// Calls carve(site) with a site on this ground, and returns the passages that it opened.
template <class G, class Carve>
BitSet carve_on(const G& ground, const Plot& plot, Carve carve) {
    std::vector<Mark> marks = ground.fresh_marks(plot.progress);
    plot.cut.for_each([&](std::size_t cell) {
        ground.bar(ground.cell_for(static_cast<Cell>(cell)), marks.data());
        plot.progress.advance();
    });
    return ground.to_grid(carve_ground(ground, marks.data(), plot, carve), plot.progress);
}

/// The same on the ground for the plot's shape. An algorithm may choose the one for squares.
template <class Squares = Ground<Square>, class Carve>
BitSet carve_site(const Plot& plot, Carve carve) {
    const auto carve_shape = [&]<Topology T>(const T& shape) {
        using G = std::conditional_t<std::same_as<T, Square>, Squares, Ground<T>>;
        return carve_on(G{shape}, plot, carve);
    };
    return std::visit(carve_shape, plot.grid.plan());
}

}  // namespace smartmaze::carving
