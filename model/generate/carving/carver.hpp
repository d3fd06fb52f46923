#pragma once

#include "model/generate/carving/cell_layout.hpp"

namespace smartmaze::carving {

/// A layout on which a Carver reports its steps. On any other, the reports compile to nothing.
template <class Layout>
struct ObservedLayout : Layout {
    CarveObserver* observer;
};

/// The working state of an algorithm on one floor: a mark for each cell, the passages opened so far
/// and the random numbers. Cut-out cells are marked as blocked, so an algorithm needs no code for
/// outlines. Cells and edges are numbered by the layout, not by the grid.
template <class Layout>
class Carver {
public:
    static constexpr Cell cells_in_report = 1 << 12;

    Carver(const Layout& cell_layout, Mark* marks, const CarveInput& input)
        : layout{cell_layout}, random{input.seed}, progress{input.progress}, marks_{marks},
          passages_{layout.edge_count(), progress}, unreached_{input.grid.cell_count() -
                                                               static_cast<Cell>(input.cut.size())},
          unreported_{unreached_} {}

    Cell unreached() const { return unreached_; }
    Mark* marks() { return marks_; }

    Mark& mark(Cell cell) { return marks_[cell]; }
    bool is_blocked(Cell cell) const { return marks_[cell] == Mark::blocked; }

    /// Prefetches the marks at this distance before and after the cell's.
    void prefetch_around(Cell cell, Cell distance) const {
        __builtin_prefetch(marks_ + cell - distance);
        __builtin_prefetch(marks_ + cell + distance);
    }

    SideSet sides_to(Mark mark, Cell cell) const { return layout.sides_to(mark, cell, marks_); }
    SideSet exits_onward(Cell cell) const { return layout.exits_onward(cell, marks_); }
    Step random_step(Cell cell, SideSet among) { return layout.random_step(cell, among, random); }

    /// Marks a cell as reached, which it may be already, and chooses a step from it.
    StepWithExits leave(Cell cell, SideSet among) {
        return layout.leave(cell, among, random, marks_);
    }
    void mark_reached(Cell cell) { layout.reach(cell, marks_); }

    /// A random side that leads to a cell of the maze. The cell must have one.
    SideIndex random_side(Cell cell) {
        while (true) {
            const SideIndex side = random.below(layout.side_count(cell));
            if (!is_blocked(layout.way(cell, side).to)) return side;
        }
    }

    void report([[maybe_unused]] CarveEvent event, [[maybe_unused]] Step way) const {
        if constexpr (requires { layout.observer; })
            layout.observer->on(event, layout.cell_in_grid(way.to), layout.edge_in_grid(way.edge));
    }
    void report(CarveEvent event, Cell cell) const { report(event, Step{cell, 0}); }

    /// Opens a way from a new cell.
    void join(Step way) {
        open(way.edge);
        report(CarveEvent::join, way);
    }

    void reach(Cell cell) {
        mark_reached(cell);
        count_one();
    }

    /// Opens a way and reaches the cell beyond it, which it returns.
    Cell carve(Step way) {
        reach(way.to);
        return enter(way);
    }

    /// The same without marking the cell, which leave() or mark_reached() must do next, and without
    /// counting it, which count_reached() must do.
    Cell enter(Step way) {
        open(way.edge);
        report(CarveEvent::carve, way);
        return way.to;
    }

    /// Counts cells that enter() has opened a way to, and reports the progress.
    void count_reached(Cell entered) {
        unreached_ -= entered;
        report_progress();
    }

    /// Calls grow(root) from `first`, and then from each cell that is still unreached.
    template <class Grow>
    void grow_everywhere(Cell first, Grow grow) {
        for (Cell root = first, next = 0; unreached_ > 0 && root < layout.cell_count();
             root = next++) {
            progress.check();
            if (!layout.can_be_root(mark(root))) continue;
            reach(root);
            report(CarveEvent::begin, root);
            grow(root);
        }
    }

    /// Completes the progress count, and returns the passages.
    BitSet finish() {
        progress.advance(unreported_);
        return std::move(passages_);
    }

    const Layout& layout;
    FastRandom random;
    Progress& progress;

private:
    void open(Edge edge) { passages_.insert_if(true, edge); }

    void report_progress() {
        progress.advance(std::exchange(unreported_, unreached_) - unreached_);
    }

    void count_one() {
        if (--unreached_ % cells_in_report == 0) [[unlikely]] {
            report_progress();
        }
    }

    Mark* marks_;
    BitSet passages_;
    Cell unreached_;
    Cell unreported_;  ///< The unreached cells, and those reached since the last report.
};

/// Flattened into one function, so that the carver's members can stay in registers.
template <class Layout, class Carve>
[[gnu::flatten, gnu::noinline]] BitSet run_carver(const Layout& layout, Mark* marks,
                                                  const CarveInput& input, Carve carve) {
    const Layout own = layout;  // NOLINT(performance-unnecessary-copy-initialization)
    Carver carver{own, marks, input};
    carve(carver);
    return carver.finish();
}

/// Calls carve(carver) with a Carver on this layout, and returns the passages that it opened.
template <class Layout, class Carve>
BitSet carve_on(const Layout& layout, const CarveInput& input, Carve carve) {
    std::vector<Mark> marks = layout.initial_marks(input.progress);
    input.cut.for_each([&](std::size_t cell) {
        layout.block(layout.cell_for(static_cast<Cell>(cell)), marks.data());
        input.progress.advance();
    });
    if constexpr (requires { layout.observer; }) {
        Carver carver{layout, marks.data(), input};
        carve(carver);
        return layout.to_grid(carver.finish(), input.progress);
    } else {
        return layout.to_grid(run_carver(layout, marks.data(), input, carve), input.progress);
    }
}

template <class Layout, class Carve>
BitSet carve_observed_on(const Layout& layout, const CarveInput& input, Carve carve) {
    return carve_on(ObservedLayout<Layout>{layout, input.observer}, input, carve);
}

/// The same with the layout for the input's shape. `Squares` is the layout to use for squares.
template <class Squares = CellLayout<Square>, class Carve>
BitSet carve_with(const CarveInput& input, Carve carve) {
    // An observer needs no speed, so one layout serves it for every other shape.
    if (input.observer != nullptr) {
        const auto* const squares = std::get_if<Square>(&input.grid.floor_shape());
        return squares != nullptr ? carve_observed_on(Squares{*squares}, input, carve)
                                  : carve_observed_on(CellLayout<Floors>{input.grid}, input, carve);
    }
    const auto carve_shape = [&]<Topology T>(const T& shape) {
        using Layout = std::conditional_t<std::same_as<T, Square>, Squares, CellLayout<T>>;
        return carve_on(Layout{shape}, input, carve);
    };
    return std::visit(carve_shape, input.grid.floor_shape());
}

}  // namespace smartmaze::carving
