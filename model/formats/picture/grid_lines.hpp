#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "model/formats/picture/outer_wall.hpp"

/// A candidate grid to compare with a picture of walls.
namespace smartmaze {

/// Whether a grid must have ink at every corner of every cell.
enum class Posts { all, some };

/// Where the lines of a grid lie along one axis of a picture.
class GridAxis {
public:
    GridAxis(Span span, double thickness, int count, Posts posts)
        : cells{count}, begin_{span.begin} {
        // Blocks a pixel or two wide are measured better by counting them.
        const double block = span.length() / (count * 2 + 1);
        const double mismatch = std::abs(thickness - block);
        wall_ = mismatch < 0.6 ? block : thickness;
        pitch_ = (span.length() - wall_) / count;
        is_blocks = mismatch < block * 0.2;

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

    /// How far a thin wall may lie from its line, because of rounding to whole pixels.
    double tolerance() const { return room() < 5 ? 0 : std::max(0.0, 1 + pitch_ / 40 - wall_ / 2); }

    int cells;
    bool is_blocks;  ///< Walls are as thick as passages are wide.

private:
    double begin_;
    double wall_;
    double pitch_;
    double inset_;
};

/// The lines that run one way: the upright ones, or with the axes swapped, the level ones.
struct GridLines {
    /// Where a side or a cell is looked at, as shares of the way across it.
    static constexpr std::array shares{0.0, 0.25, 0.5, 0.75, 1.0};

    /// The ink on a line, at a place along it.
    double on_line(int line, double place) const;

    /// Nothing for a side that is partly inked. A passage is judged at its ends, since a solution
    /// may be drawn through its middle.
    std::optional<bool> is_wall(int line, int cell) const;

    /// A wall that leaves the middle of this one shows that the grid is too coarse. A mark in a
    /// cell is no such thing, since it stands clear of the wall.
    bool has_branch(int line, int cell) const;

    double strength(double u, double v) const {
        return swapped ? ink.strength(v, u) : ink.strength(u, v);
    }

    const Ink& ink;
    const GridAxis& across;
    const GridAxis& along;
    bool swapped;
};

}  // namespace smartmaze
