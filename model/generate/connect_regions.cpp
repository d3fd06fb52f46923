#include "model/generate/connect_regions.hpp"

#include "model/disjoint_sets.hpp"
#include "model/generate/for_each_edge.hpp"

namespace smartmaze {
namespace {

/// Two on a small floor, and one more for each 16 cells of its side.
Cell stairs_for(Cell cells_per_floor) {
    Cell side = 1;
    while (side * side < cells_per_floor) ++side;
    return 2 + side / 16;
}

class RegionConnector {
public:
    RegionConnector(Maze& maze, Random& random, Progress& progress)
        : maze_{maze}, random_{random}, progress_{progress}, regions_{maze.grid.cell_count(),
                                                                      progress} {}

    void keep_drawing() {
        for_each_edge(maze_, progress_, [&](Cell cell, Link link) {
            if (!maze_.is_open(link)) return;
            if (regions_.join(cell, link.to)) ++joins_;
            on_drawing_.insert(cell);
            on_drawing_.insert(link.to);
        });
    }

    /// No stairs lead straight on to others, or stand on the start or a goal.
    void build_stairs() {
        constexpr Cell tries_each = 20;
        const Cell cells = maze_.grid.cells_per_floor();
        BitSet taken = maze_.cut;
        taken.insert(maze_.start);
        for (const Cell goal : maze_.goals) taken.insert(goal);

        for (Cell first = 0; first + cells < maze_.grid.cell_count(); first += cells) {
            Cell wanted = stairs_for(cells);
            for (Cell tries = wanted * tries_each; wanted > 0 && tries > 0; --tries) {
                const Cell foot = first + random_.below(cells);
                const Link up = *maze_.grid.links(foot).towards(Direction::stairs_up);
                if (taken.contains(foot) || taken.contains(up.to) || is_drawn(up)) continue;
                open_if_apart({foot, up.to, up.edge});
                taken.insert(foot);
                taken.insert(up.to);
                --wanted;
            }
        }
    }

    /// Each loop loses the passage that is opened last. Passages that touch the drawing, and a
    /// random sample of the rest, are opened last so that the loss falls on them.
    [[gnu::flatten]] void lay(const BitSet& carved) {
        constexpr std::uint32_t sample = 32;
        std::vector<Door> held_back;
        for_each_edge(maze_, progress_, [&](Cell cell, Link link) {
            if (!carved.contains(link.edge) || is_drawn(link)) return;
            const Door door{cell, link.to, link.edge};
            if (on_drawing_.contains(cell) || on_drawing_.contains(link.to) ||
                random_.one_in(sample)) {
                held_back.push_back(door);
            } else {
                open_if_apart(door);
            }
        });
        regions_.flatten(progress_);
        open_in_random_order(held_back);
    }

    void join_the_rest() {
        if (joins_ + 1 == maze_.grid.cell_count() - maze_.cut.size()) return;

        std::vector<Door> level;
        std::vector<Door> stairs;
        for_each_edge(maze_, progress_, [&](Cell cell, Link link) {
            if (regions_.find(cell) == regions_.find(link.to) || is_drawn(link)) return;
            (is_stairs(link.direction) ? stairs : level).push_back({cell, link.to, link.edge});
        });
        open_in_random_order(level);
        open_in_random_order(stairs);
    }

private:
    struct Door {
        Cell from;
        Cell to;
        Edge edge;
    };

    bool is_drawn(Link link) const { return maze_.drawn.contains(link.edge); }

    void open_if_apart(Door door) {
        if (!regions_.join(door.from, door.to)) return;
        maze_.passages.insert(door.edge);
        ++joins_;
    }

    void open_in_random_order(std::vector<Door>& doors) {
        for (; !doors.empty(); doors.pop_back()) {
            progress_.check();
            std::swap(doors.back(), doors[random_.below(doors.size())]);
            open_if_apart(doors.back());
        }
    }

    Maze& maze_;
    Random& random_;
    Progress& progress_;
    DisjointSets regions_;
    std::size_t joins_ = 0;
    BitSet on_drawing_;
};

}  // namespace

void connect_regions(Maze& maze, BitSet carved, Random& random, Progress& progress) {
    const Cell count = maze.grid.cell_count();
    const bool is_one_tree = carved.size() + 1 == count - maze.cut.size();
    if (is_one_tree && maze.drawn.empty()) {
        maze.passages = std::move(carved);
        return;
    }

    const bool has_drawn_passages = !maze.passages.empty();
    progress.begin(std::uint64_t{count} * (has_drawn_passages ? 3 : 2));
    RegionConnector connector{maze, random, progress};
    if (has_drawn_passages) connector.keep_drawing();
    connector.build_stairs();
    connector.lay(carved);
    connector.join_the_rest();
}

}  // namespace smartmaze
