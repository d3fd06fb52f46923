#pragma once

#include <vector>

#include "model/generate/algorithms.hpp"
#include "model/generate/carving/side_set.hpp"

namespace smartmaze::carving {

/// How far an algorithm has got with a cell. The values are four bits apart, so that the marks of
/// a square's four neighbours can be added up into two sets of sides.
enum class Mark : std::uint8_t {
    blocked = 0,  ///< Cut out, or set aside by the algorithm.
    unreached = 1,
    reached = 16,
};

/// A move to a neighbouring cell: a Link without its direction.
struct Step {
    Cell to;
    Edge edge;
};

/// A step to an unreached cell, and the sides of that cell which lead to other unreached cells.
struct StepWithExits {
    Step way;
    SideSet exits_onward;
};

/// The default way for a layout to store its marks.
struct DefaultMarkStorage {
    static bool can_be_root(Mark mark) { return mark == Mark::unreached; }
    static void reach(Cell cell, Mark* marks) { marks[cell] = Mark::reached; }
    static void block(Cell cell, Mark* marks) { marks[cell] = Mark::blocked; }
};

/// How a shape's cells are laid out in memory while carving. A layout may number cells and edges in
/// its own way, for speed. This general one uses the grid's numbers.
template <Topology T>
class CellLayout : public DefaultMarkStorage {
public:
    explicit CellLayout(const T& shape) : shape_{shape} {}

    Cell cell_count() const { return shape_.cell_count(); }
    Edge edge_count() const { return cell_count() * shape_.edges_per_cell; }
    Cell cell_for(Cell in_grid) const { return in_grid; }
    static Cell cell_in_grid(Cell cell) { return cell; }
    static Edge edge_in_grid(Edge edge) { return edge; }
    Point point(Cell cell) const { return shape_.point(cell); }

    std::vector<Mark> initial_marks(const Progress& progress) const {
        return filled(cell_count(), Mark::unreached, progress);
    }

    BitSet to_grid(BitSet edges, const Progress& /*progress*/) const { return edges; }

    template <class Visit>
    void for_each_step(Cell cell, Visit visit) const {
        shape_.for_each_link(cell, [&](Link link) { visit(Step{link.to, link.edge}); });
    }

    SideSet sides_to(Mark mark, Cell cell, const Mark* marks) const {
        SideSet set = 0;
        SideIndex side = 0;
        for_each_step(cell, [&](Step way) { set |= SideSet{marks[way.to] == mark} << side++; });
        return set;
    }

    SideSet exits_onward(Cell cell, const Mark* marks) const {
        return sides_to(Mark::unreached, cell, marks);
    }

    SideIndex side_count(Cell cell) const {
        SideIndex count = 0;
        for_each_step(cell, [&](Step /*way*/) { ++count; });
        return count;
    }

    Step way(Cell cell, SideIndex side) const {
        std::array<Step, most_sides> ways{};
        SideIndex count = 0;
        for_each_step(cell, [&](Step next) { ways[count++] = next; });
        return ways[side];
    }

    Step random_step(Cell cell, SideSet among, FastRandom& random) const {
        return way(cell, side_draws[among][random.below(side_draws[among].size())]);
    }

    /// Marks the cell as reached, and chooses a step from it.
    StepWithExits leave(Cell cell, SideSet among, FastRandom& random, Mark* marks) const {
        reach(cell, marks);
        const Step taken = random_step(cell, among, random);
        return {taken, exits_onward(taken.to, marks)};
    }

    /// The difference in cell numbers between adjacent rows, or 0 if it varies.
    static Cell pitch() { return 0; }

private:
    T shape_;
};

/// Visits the four steps from a square. It is unrolled, so that each side is a constant.
template <class Layout, class Visit>
void for_four_steps(const Layout& layout, Cell cell, Visit visit) {
    visit(layout.way(cell, 0));
    visit(layout.way(cell, 1));
    visit(layout.way(cell, 2));
    visit(layout.way(cell, 3));
}

/// Squares are surrounded by a border of blocked cells. Every cell then has four sides at the same
/// offsets, and no step needs a bounds check.
template <>
class CellLayout<Square> : public DefaultMarkStorage {
public:
    explicit CellLayout(const Square& shape)
        : CellLayout{shape, padded(static_cast<Cell>(shape.width())), /*rows_ahead=*/4} {}

    Cell cell_count() const { return pitch_ * (height_ + 2 * border_); }
    Edge edge_count() const { return pitch_ * height_ * Square::edges_per_cell; }
    Cell cell_for(Cell in_grid) const {
        return (in_grid / width_ + border_) * pitch_ + in_grid % width_;
    }

    Cell cell_in_grid(Cell cell) const {
        return (cell / pitch_ - border_) * width_ + cell % pitch_;
    }
    Edge edge_in_grid(Edge edge) const {
        const Cell owner = edge / Square::edges_per_cell + border_ * pitch_;
        return cell_in_grid(owner) * Square::edges_per_cell + edge % Square::edges_per_cell;
    }

    Point point(Cell cell) const {
        return {static_cast<int>(cell % pitch_) + 1, static_cast<int>(cell / pitch_ - border_) + 1};
    }

    std::vector<Mark> initial_marks(const Progress& progress) const {
        return marks_with_border(Mark::unreached, progress);
    }

    BitSet to_grid(BitSet edges, const Progress& progress) const;

    template <class Visit>
    void for_each_step(Cell cell, Visit visit) const {
        for_four_steps(*this, cell, visit);
    }

    SideSet sides_to(Mark mark, Cell cell, const Mark* marks) const {
        const auto at = [cell](const Mark* from) { return static_cast<SideSet>(from[cell]); };
        const SideSet both =
            at(marks - pitch_) + 2 * at(marks + 1) + 4 * (at(marks + pitch_) + 2 * at(marks - 1));
        return both / static_cast<SideSet>(mark) & 0b1111;
    }

    static SideIndex side_count(Cell /*cell*/) { return 4; }
    Step way(Cell cell, SideIndex side) const { return from(cell, steps_[side]); }

    Step random_step(Cell cell, SideSet among, FastRandom& random) const {
        return from(cell, drawn_steps_[random.below(rolls)][among]);
    }

    Cell pitch() const { return pitch_; }

    /// Prefetches the marks a few rows above and below this one.
    void prefetch_rows_around(const Mark* mark) const {
        __builtin_prefetch(mark - lookahead_);
        __builtin_prefetch(mark + lookahead_);
    }

protected:
    static constexpr std::size_t rolls = 12;  ///< Divisible by any number of a square's sides.

    CellLayout(const Square& shape, Cell pitch, Cell rows_ahead);
    static Cell padded(Cell width);

    /// Sets the offsets of the four edges of a cell, clockwise from the top.
    void set_edges(const std::array<Edge, 4>& edges);

    Cell width() const { return width_; }
    Cell height() const { return height_; }
    std::vector<Mark> marks_with_border(Mark inside, const Progress& progress) const;

    static Step from(Cell cell, Step step) {
        return {cell + step.to, cell * Square::edges_per_cell + step.edge};
    }

private:
    Cell width_;
    Cell height_;
    Cell border_;  ///< Its rows, above and below.
    Cell pitch_;   ///< From one row to the next.
    std::ptrdiff_t lookahead_ = std::ptrdiff_t{pitch_} * border_;
    std::array<Step, 4> steps_{};  ///< Offsets; the negative ones wrap round.
    std::array<std::array<Step, 16>, rolls> drawn_steps_{};  ///< By random number, then by SideSet.
};

}  // namespace smartmaze::carving
