#include "model/generate/algorithms/parallel_depth_first.hpp"

#include <system_error>
#include "model/generate/algorithms/depth_first.hpp"
#include "model/generate/carving/unreached_region.hpp"
#include "model/generate/carving/work_handover.hpp"

namespace smartmaze::carving {

namespace {

/// Unless each thread gets this many cells, and one more for each cell of the region's boundary,
/// handing over costs more than it gains.
constexpr Cell least_cells_to_hand_over = 1000;

/// How many cells a search carves between its offers, while the other is busy and while it is idle.
constexpr Cell cells_between_offers_when_busy = 512;
constexpr Cell cells_between_offers = 32;

/// It carves this many more for each cell of a boundary that it traced, which bounds the share of
/// its time that goes on tracing.
constexpr Cell cells_per_traced_cell = 2;

/// What the two threads have in common.
class ParallelDepthFirstSearch {
public:
    explicit ParallelDepthFirstSearch(const Square& squares) : layout_{squares} {}

    /// A region to carve: a cell in it, and how many it has.
    struct Job {
        Cell root;
        Cell cells;
    };

    /// The passages that one thread opens. With no job to begin with, it waits for one.
    BitSet carve(const CarveInput& input, std::optional<Job> job) {
        try {
            return carve_on(layout_, input, [&](Carver<ExitMaskLayout>& carver) {
                DepthFirstSearch search{carver};
                if (!job) job = wait_for_job(carver);
                for (; job; job = wait_for_job(carver)) carve_region(carver, search, *job);
            });
        } catch (...) {
            handover_.close();
            throw;
        }
    }

    Job whole_maze(const CarveInput& input) const {
        return {layout_.cell_for(input.goal), input.grid.cell_count()};
    }

private:
    struct OfferResult {
        Cell cells_until_next_offer = cells_between_offers;
        Cell cells_taken = 0;  ///< Or 0, if nothing was handed over.
        Step entry{};
    };

    /// Takes a region from the other thread, and readies the carver for it.
    std::optional<Job> wait_for_job(Carver<ExitMaskLayout>& carver) {
        if (!handover_.wait_for_work()) return std::nullopt;
        region_.block_exits(carver.marks());
        carver.random = region_random_;
        return Job{region_.entrance(), region_.cell_count()};
    }

    /// Carves it but for the parts that it hands over.
    void carve_region(Carver<ExitMaskLayout>& carver, DepthFirstSearch<ExitMaskLayout>& search,
                      Job job) {
        Cell not_ours = carver.unreached() - job.cells;  // The carver counts the whole maze.
        carver.reach(job.root);
        search.begin(job.root);
        for (OfferResult offer; search.carve(offer.cells_until_next_offer);) {
            offer = offer_next_region(search.head(), carver.marks(), carver.random,
                                      carver.unreached() - not_ours);
            if (offer.cells_taken == 0) continue;

            carver.join(offer.entry);
            carver.random.discard(offer.cells_taken);
            not_ours += offer.cells_taken;
        }
    }

    /// Hands over the region that the search would enter next, if the other thread is idle and that
    /// is worth while. It is not given the carver, whose members can then stay in registers.
    [[gnu::noinline]] OfferResult offer_next_region(Cell head, Mark* marks, FastRandom random,
                                                    Cell cells_left) {
        if (!handover_.has_idle_thread() || cells_left < 2 * least_cells_to_hand_over)
            return {cells_between_offers_when_busy};
        const SideSet ways = ExitMaskLayout::exits_onward(head, marks);
        if (ways == 0) return {};

        const Step entry = layout_.random_step(head, ways, random);
        region_.trace(entry.to, marks);
        const Cell cells = region_.cell_count();
        const Cell boundary = region_.boundary_length();
        const Cell until_next = cells_between_offers + cells_per_traced_cell * boundary;
        if (std::min(cells, cells_left - cells) < least_cells_to_hand_over + boundary)
            return {until_next};

        region_random_ = random;
        handover_.hand_over();
        // The other thread only reads the region, since it traces none until this one is idle.
        region_.block_entries(marks);
        return {until_next, cells, entry};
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

std::optional<BitSet> carve_depth_first_in_parallel(const CarveInput& input) try {
    ParallelDepthFirstSearch search{std::get<Square>(input.grid.floor_shape())};
    BitSet second_passages;
    std::future<void> second = input.launch([&] {
        Progress progress = input.progress.subtask();
        second_passages = search.carve(
            {input.grid, {}, input.start, input.goal, input.seed, progress}, std::nullopt);
    });

    BitSet passages = search.carve(input, search.whole_maze(input));
    second.get();
    passages.unite(second_passages);
    return passages;
} catch (const std::bad_alloc&) {
    return std::nullopt;
} catch (const std::system_error&) {
    return std::nullopt;  // The thread could not be started.
}

}  // namespace smartmaze::carving
