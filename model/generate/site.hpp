#pragma once

#include <vector>

#include "model/generate/random.hpp"
#include "model/maze.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// A maze being built. An algorithm that grows a tree through site.frontier() and site.carve()
/// keeps to the outline and the drawing without knowing of either.
template <Topology T>
class Site {
public:
    /// Walls up every edge that the player has not drawn.
    Site(const T& topology, Maze& built, Seed seed, Progress& watcher)
        : shape{topology}, maze{built}, random{seed}, progress{watcher}, claimed_{built.cut} {
        maze.passages.intersect(maze.drawn);
        has_drawing_ = !maze.drawn.empty();
        progress.begin(shape.cell_count());
    }

    bool has_drawing() const { return has_drawing_; }

    /// Whether the algorithm decides what the link's edge is.
    bool is_free(Link link) const {
        return !maze.cut.contains(link.to) && !maze.drawn.contains(link.edge);
    }

    /// The links by which a tree can grow from the cell.
    Links frontier(Cell cell) const {
        Links links;
        shape.for_each_link(cell, [&](Link link) {
            if (claimed_.contains(link.to)) return;
            if (!has_drawing_ || !maze.drawn.contains(link.edge)) links.push_back(link);
        });
        return links;
    }

    /// Opens a frontier link, and appends the cells that the tree gains by it.
    void carve(Link link, std::vector<Cell>& gained) {
        maze.passages.insert(link.edge);
        if (has_drawing_) {
            claim_joined(link.to, gained);
        } else {
            claim(link.to, gained);
        }
    }

    /// Calls grow(cells) to grow a tree from the root, then again for each part that the outline
    /// or drawn walls shut off.
    template <class Grow>
    void grow_everywhere(Cell root, Grow grow) {
        std::vector<Cell> cells;
        const auto grow_from = [&](Cell cell) {
            if (claimed_.contains(cell)) return;
            claim_joined(cell, cells);
            grow(cells);
            cells.clear();
        };
        grow_from(root);
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) grow_from(cell);
    }

    const T shape;
    Maze& maze;
    Random random;
    Progress& progress;

private:
    void claim(Cell cell, std::vector<Cell>& gained) {
        claimed_.insert(cell);
        gained.push_back(cell);
        progress.advance();
    }

    /// Cells that passages already join come into the tree together, so that it never adds a
    /// second way between them.
    void claim_joined(Cell cell, std::vector<Cell>& gained) {
        std::size_t next = gained.size();
        for (claim(cell, gained); next < gained.size(); ++next) {
            shape.for_each_link(gained[next], [&](Link link) {
                if (maze.is_open(link) && !claimed_.contains(link.to)) claim(link.to, gained);
            });
        }
    }

    BitSet claimed_;
    bool has_drawing_ = false;
};

}  // namespace smartmaze
