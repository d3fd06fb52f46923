#include "model/generate/algorithms/parallel_depth_first.hpp"

#include "model/generate/algorithms/depth_first.hpp"
#include "model/generate/carving/unreached_region.hpp"
#include "model/generate/carving/work_handover.hpp"

namespace smartmaze::carving {

namespace {

/// Unless each thread gets this many cells, and one more for each cell of the region's boundary,
/// handing over costs more than it gains.
constexpr Cell least_cells_to_hand_over = 1000;

/// How many cells a search carves between its offers, while the other is busy and while it is idle.
constexpr Cell cells_between_polls = 512;
constexpr Cell cells_between_offers = 32;

/// It carves this many more for each cell of a boundary that it traced, which bounds the share of
/// its time that goes on tracing.
constexpr Cell cells_per_traced_cell = 2;

/// What the two threads have in common.
class ParallelSearch {
public:
    explicit ParallelSearch(const Square& squares) : layout_{squares} {}

    /// One thread's passages. The first begins at the goal, and the second waits for a region.
    BitSet carve(const CarveInput& input, bool is_first) try {
        return carve_on(layout_, input, [&](Carver<ExitMaskLayout>& carver) {
            DepthFirstSearch search{carver};
            // One loop serves for both, so that the search is inlined only once.
            for (bool is_at_goal = is_first; is_at_goal || handover_.wait_for_work();
                 is_at_goal = false) {
                const Cell root = is_at_goal ? layout_.cell_for(input.goal) : region_.entrance();
                const Cell cells = is_at_goal ? carver.unreached() : region_.cell_count();
                if (!is_at_goal) {
                    region_.block_exits(carver.marks());
                    carver.random = region_random_;
                }
                carve_region(carver, search, root, cells);
            }
        });
    } catch (...) {
        handover_.close();
        throw;
    }

private:
    /// What came of offering a region to the other thread.
    struct Offer {
        Cell cells_until_next = cells_between_offers;
        Cell cells_taken = 0;
        Step entry{};
    };

    /// Carves the region of this many cells around the root, but for the parts that it hands over.
    void carve_region(Carver<ExitMaskLayout>& carver, DepthFirstSearch<ExitMaskLayout>& search,
                      Cell root, Cell cells) {
        Cell unreached_at_end = carver.unreached() - cells;
        carver.reach(root);
        search.begin(root);
        for (Offer offer; search.carve(offer.cells_until_next);) {
            offer = offer_next_region(search.head(), carver.marks(), carver.random,
                                      carver.unreached() - unreached_at_end);
            if (offer.cells_taken == 0) continue;

            carver.join(offer.entry);
            carver.random.discard(offer.cells_taken);
            unreached_at_end += offer.cells_taken;
        }
    }

    /// Hands over the region that the search would enter next, if the other thread is idle and that
    /// is worth while. It is not given the carver, whose members can then stay in registers.
    [[gnu::noinline]] Offer offer_next_region(Cell head, Mark* marks, FastRandom random,
                                              Cell cells_left) {
        if (!handover_.has_idle_thread() || cells_left < 2 * least_cells_to_hand_over)
            return {cells_between_polls};
        const SideSet ways = ExitMaskLayout::exits_onward(head, marks);
        if (ways == 0) return {};

        const Step entry = layout_.random_step(head, ways, random);
        region_.trace(entry.to, marks);
        const Cell cells = region_.cell_count();
        const Cell boundary = region_.boundary_length();
        const Cell pause = cells_between_offers + cells_per_traced_cell * boundary;
        if (std::min(cells, cells_left - cells) < least_cells_to_hand_over + boundary)
            return {pause};

        region_random_ = random;
        handover_.hand_over();
        region_.block_entries(marks);
        return {pause, cells, entry};
    }

    const ExitMaskLayout layout_;
    WorkHandover handover_;
    UnreachedRegion region_{layout_};  ///< The one that was traced last.
    FastRandom region_random_{0};      ///< As it is on entering that region.
};

}  // namespace

bool suits_parallel_search(const CarveInput& input) {
    constexpr int least_side = 256;
    constexpr Cell least_cells = 500'000;
    const auto* const squares = std::get_if<Square>(&input.grid.floor_shape());
    if (!input.launch || input.observer != nullptr || squares == nullptr || !input.cut.empty())
        return false;

    const Point goal = squares->point(input.goal);
    const bool is_on_edge =
        goal.x == 1 || goal.x == squares->width() || goal.y == 1 || goal.y == squares->height();
    return is_on_edge && std::min(squares->width(), squares->height()) >= least_side &&
           squares->cell_count() >= least_cells;
}

BitSet carve_depth_first_in_parallel(const CarveInput& input) {
    ParallelSearch search{std::get<Square>(input.grid.floor_shape())};
    BitSet second_passages;
    std::future<void> second = input.launch([&] {
        Progress progress = input.progress.subtask();
        second_passages =
            search.carve({input.grid, {}, input.start, input.goal, input.seed, progress}, false);
    });

    BitSet passages = search.carve(input, true);
    second.get();
    passages.unite(second_passages);
    return passages;
}

}  // namespace smartmaze::carving
