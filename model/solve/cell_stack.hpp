#pragma once

#include <memory>

#include "model/topology/topology.hpp"

namespace smartmaze {

/// A stack of cells with a branch-free conditional push, since in a maze that branch is
/// mispredicted half the time. Only the part that is used takes memory.
class CellStack {
public:
    explicit CellStack(Cell capacity)
        : cells_{std::make_unique_for_overwrite<Cell[]>(capacity + 1)}, end_{cells_.get()} {}

    void push_if(bool wanted, Cell cell) {
        *end_ = cell;
        end_ += static_cast<std::ptrdiff_t>(wanted);
    }

    void push(Cell cell) { push_if(true, cell); }
    Cell pop() { return *--end_; }
    void clear() { end_ = cells_.get(); }

    /// The last cell takes its place.
    Cell take(std::size_t index) {
        const Cell taken = cells_[index];
        cells_[index] = pop();
        return taken;
    }

    bool empty() const { return end_ == begin(); }
    std::size_t size() const { return static_cast<std::size_t>(end_ - begin()); }
    const Cell* begin() const { return cells_.get(); }
    const Cell* end() const { return end_; }

private:
    std::unique_ptr<Cell[]> cells_;
    Cell* end_;
};

}  // namespace smartmaze
