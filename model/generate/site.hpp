#pragma once

#include <algorithm>
#include <vector>

#include "model/generate/algorithms.hpp"
#include "model/generate/sides.hpp"

namespace smartmaze::carving {

/// How far an algorithm has got with a cell. The values from `spare` on are its own to use.
enum class Mark : std::uint8_t { unreached, waiting, reached, cut, spare };

/// A floor being carved. An algorithm that goes by the marks keeps to the outline unawares.
template <Topology T>
class Site {
public:
    Site(const T& topology, const Plot& plot)
        : shape{topology},
          sides{topology},
          random{plot.seed},
          progress{plot.progress},
          marks{filled(shape.cell_count(), Mark::unreached, progress)},
          passages{plot.grid.edge_count()} {
        plot.cut.for_each([&](std::size_t cell) {
            marks[cell] = Mark::cut;
            progress.advance();
        });
    }

    bool is_cut(Cell cell) const { return marks[cell] == Mark::cut; }

    SideSet sides_to(Mark mark, Cell cell) const {
        return sides.where(cell, [&](Link link) { return marks[link.to] == mark; });
    }

    Link any_link(Cell cell, SideSet among) { return sides.link(cell, any_of(among, random)); }

    void open(Edge edge) { passages.insert_if(true, edge); }

    void reach(Cell cell) {
        marks[cell] = Mark::reached;
        progress.advance();
    }

    /// Opens a link and reaches the cell beyond it, which it returns.
    Cell carve(Link link) {
        open(link.edge);
        reach(link.to);
        return link.to;
    }

    /// Reaches a cell and calls grow(cell): the first one if it can, then any that is left over.
    template <class Grow>
    void grow_everywhere(Cell first, Grow grow) {
        auto next = marks.begin();
        for (Cell root = first; root < marks.size();) {
            if (marks[root] == Mark::unreached) {
                reach(root);
                grow(root);
            }
            next = std::find(next, marks.end(), Mark::unreached);
            root = static_cast<Cell>(next - marks.begin());
        }
    }

    const T shape;
    const Sides<T> sides;
    Random random;
    Progress& progress;
    std::vector<Mark> marks;
    BitSet passages;
};

/// As one function, so that the site can live in registers.
template <Topology T, class Carve>
[[gnu::flatten]] BitSet carve_shape(const T& shape, const Plot& plot, Carve carve) {
    Site site{shape, plot};
    carve(site);
    return std::move(site.passages);
}

/// Calls carve(site) with a site of the plot's shape, and returns the passages that it opened.
template <class Carve>
BitSet carve_plot(const Plot& plot, Carve carve) {
    return std::visit([&](const auto& shape) { return carve_shape(shape, plot, carve); },
                      plot.grid.plan());
}

}  // namespace smartmaze::carving
