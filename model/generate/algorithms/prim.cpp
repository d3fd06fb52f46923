#include "model/generate/carving/carver.hpp"
#include "model/generate/carving/strip_layout.hpp"
#include "model/solve/cell_stack.hpp"

namespace smartmaze::carving {
namespace {

/// Adds the cell's unreached neighbours to the frontier, and blocks them so that none is added
/// twice.
template <class Layout>
void extend_frontier(CellStack& frontier, Carver<Layout>& carver, Cell cell) {
    carver.layout.for_each_step(cell, [&](Step way) {
        Mark& mark = carver.mark(way.to);
        frontier.push_if(mark == Mark::unreached, way.to);
        if (mark == Mark::unreached) carver.report(CarveEvent::keep, way.to);
        mark =
            static_cast<Mark>(static_cast<unsigned>(mark) & static_cast<unsigned>(Mark::reached));
    });
}

}  // namespace

/// Grows from the goal by a random cell of the frontier. A long frontier does not fit the cache, so
/// cells are taken in small batches whose memory is prefetched together.
BitSet carve_prim(const CarveInput& input) {
    const auto grow = [&](auto& carver) {
        constexpr std::size_t largest_batch = 32;
        CellStack frontier{input.grid.cell_count()};
        CellStack batch{largest_batch};
        carver.grow_everywhere(carver.layout.cell_for(input.goal), [&](Cell root) {
            for (extend_frontier(frontier, carver, root); !frontier.empty(); batch.clear()) {
                for (auto n = std::min(frontier.size() / 128 + 1, largest_batch); n > 0; --n) {
                    const Cell cell = frontier.take(carver.random.below(frontier.size()));
                    carver.prefetch_around(cell, 0);
                    carver.prefetch_around(cell, carver.layout.pitch());
                    batch.push(cell);
                }
                for (const Cell cell : batch) {
                    carver.join(carver.random_step(cell, carver.sides_to(Mark::reached, cell)));
                    carver.reach(cell);
                    extend_frontier(frontier, carver, cell);
                }
            }
        });
    };

    // From about this size, the frontier spans more memory pages than the TLB holds.
    const Grid& grid = input.grid;
    if (input.observer == nullptr && grid.is_flat_squares() &&
        std::min(grid.width(), grid.height()) > 1500)
        return carve_on(StripLayout{std::get<Square>(grid.floor_shape())}, input, grow);
    return carve_with(input, grow);
}

}  // namespace smartmaze::carving
