#pragma once

#include "model/generate/carve_observer.hpp"
#include "model/lab/trace.hpp"

namespace smartmaze {

/// Records Wilson's algorithm where it builds walls, by walks from corner to corner of squares.
class WallWalkRecorder {
public:
    /// An edge of the floor by the whole maze's numbers, with the cells beside it.
    struct Side {
        Edge edge;
        Cell one;
        Cell other;
    };

    WallWalkRecorder(const Grid& grid, TraceWriter& writer, std::function<Side(Edge)> side_of);

    void on(CarveEvent event, Cell corner, Edge edge);

private:
    void walk(Cell corner, const Side& side);
    /// A side between two corners that are joined to the border can no longer become a wall.
    void settle_sides_at(Cell corner);
    bool is_joined(Cell corner) const;

    Cell width_;
    Cell height_;
    TraceWriter& writer_;
    std::function<Side(Edge)> side_of_;
    BitSet joined_;
    std::vector<Cell> corners_;  ///< Of the walk.
    std::vector<Edge> edges_;    ///< Between them.
    Cell unjoined_ = 0;          ///< The first corner of the walk that is not yet a wall.
};

}  // namespace smartmaze
