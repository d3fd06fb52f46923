#include "model/generate/carving/carver.hpp"
#include "model/generate/carving/corner_layout.hpp"
#include "model/generate/carving/isolated_regions.hpp"

namespace smartmaze::carving {
namespace {

/// While it is on a walk, a cell's mark is the side that it was left by, counted from here.
constexpr SideIndex first_exit = static_cast<SideIndex>(Mark::unreached) + 1;

Mark left_by(SideIndex side) {
    return static_cast<Mark>(first_exit + side);
}

SideIndex exit_of(Mark mark) {
    return static_cast<SideIndex>(mark) - first_exit;
}

/// From each cell, walks at random until it meets one that is reached, and carves that walk
/// without its loops.
template <class Layout>
void join_by_walks(Carver<Layout>& carver) {
    for (Cell first = 0; first < carver.layout.cell_count(); ++first) {
        carver.progress.check();
        if (carver.is_blocked(first)) continue;
        if (carver.mark(first) != Mark::reached) carver.report(CarveEvent::begin_walk, first);

        // A cell keeps only the last way that it was left by, which is what erases the loops.
        for (Cell cell = first; carver.mark(cell) != Mark::reached;) {
            carver.progress.check();
            const SideIndex side = carver.random_side(cell);
            carver.mark(cell) = left_by(side);
            carver.report(CarveEvent::walk, carver.layout.way(cell, side));
            cell = carver.layout.way(cell, side).to;
        }
        for (Cell cell = first; carver.mark(cell) != Mark::reached;) {
            const Step way = carver.layout.way(cell, exit_of(carver.mark(cell)));
            carver.join(way);
            carver.reach(cell);
            cell = way.to;
        }
    }
}

}  // namespace

/// Every spanning tree is as likely as any other.
BitSet carve_wilson(const CarveInput& input) {
    // Carving walls is equivalent to carving passages, and faster: a walk finds a border sooner
    // than a cell.
    if (input.grid.is_flat_squares() && input.cut.empty()) {
        const CornerLayout corners{std::get<Square>(input.grid.floor_shape())};
        const auto carve = [](auto& carver) { join_by_walks(carver); };
        if (input.observer == nullptr) return carve_on(corners, input, carve);
        input.observer->on_carving_walls();
        return carve_observed_on(corners, input, carve);
    }
    return carve_with(input, [&](auto& carver) {
        for (const IsolatedRegion island : isolated_regions_of(input)) {
            carver.reach(carver.layout.cell_for(island.root));
            carver.report(CarveEvent::begin, carver.layout.cell_for(island.root));
        }
        join_by_walks(carver);
    });
}

}  // namespace smartmaze::carving
