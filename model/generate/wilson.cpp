#include "model/generate/wanderer.hpp"

namespace smartmaze::carving {
namespace {

Mark left_by(Side side) {
    return static_cast<Mark>(static_cast<Side>(Mark::spare) + side);
}

Side exit_of(Mark mark) {
    return static_cast<Side>(mark) - static_cast<Side>(Mark::spare);
}

}  // namespace

/// From each cell, walks at random until it meets the maze, and carves that walk without its
/// loops. Every spanning tree is as likely as any other.
BitSet carve_wilson(const Plot& plot) {
    return carve_plot(plot, [&](auto& site) {
        Wanderer wanderer{site};
        for (const Island island : islands_of(plot)) site.reach(island.root);

        for (Cell first = 0; first < site.shape.cell_count(); ++first) {
            site.progress.check();
            if (site.is_cut(first)) continue;

            // A cell keeps only the last way that it was left by, which is what erases the loops.
            for (Cell cell = first; site.marks[cell] != Mark::reached;) {
                site.progress.check();
                const Side side = wanderer.side_from(cell, site.random);
                site.marks[cell] = left_by(side);
                cell = site.sides.link(cell, side).to;
            }
            for (Cell cell = first; site.marks[cell] != Mark::reached;) {
                const Link link = site.sides.link(cell, exit_of(site.marks[cell]));
                site.open(link.edge);
                site.reach(cell);
                cell = link.to;
            }
        }
    });
}

}  // namespace smartmaze::carving
