#include "model/solve/expected_steps.hpp"

#include "model/random.hpp"
#include "model/solve/cell_stack.hpp"

namespace smartmaze {
namespace {

template <Topology T>
class SimulatedWalker {
public:
    SimulatedWalker(const T& shape, const Maze& maze, const GoalDirection& goal_direction,
                    Progress& progress)
        : shape_{shape}, maze_{maze}, goal_direction_{goal_direction}, progress_{progress},
          goals_{shape.cell_count()}, stack_{shape.cell_count()} {
        for (const Cell goal : maze.goals) goals_.insert(goal);
    }

    /// A branch off the route costs two steps a cell if it is tried before the right exit, and
    /// nothing otherwise.
    std::uint64_t exact_mean(const Route& route, const RouteBranches& off_route) const {
        constexpr std::uint64_t parts = 1024;  // of one step
        std::uint64_t total = (route.size() - 1) * parts;
        for (const auto& [place, first, cells] : off_route.branches) {
            progress_.check();
            const Links exits = maze_.exits(route[place]);
            const std::uint32_t wrong = weight_of(route[place], *exits.to(first));
            const std::uint32_t right = weight_of(route[place], *exits.to(route[place + 1]));
            total += 2 * parts * cells * wrong / (wrong + right);
        }
        return (total + parts / 2) / parts;
    }

    std::uint64_t mean_of_walks() {
        constexpr Cell cells_in_all = 4'000'000;
        const Cell walks = std::clamp<Cell>(cells_in_all / shape_.cell_count(), 4, 200);
        Random random{0};
        std::uint64_t total = 0;
        progress_.begin(walks);
        for (Cell i = 0; i < walks; ++i) {
            total += walk(random);
            progress_.advance();
        }
        return (total + walks / 2) / walks;
    }

private:
    std::uint32_t weight_of(Cell from, Link exit) const {
        constexpr std::array<std::uint32_t, 3> weight_by_trend{8, 3, 1};
        return weight_by_trend[static_cast<std::size_t>(goal_direction_.trend_of(from, exit))];
    }

    std::uint64_t walk(Random& random) {
        seen_ = BitSet{shape_.cell_count()};
        stack_.clear();
        std::uint64_t steps = 0;
        for (Cell cell = maze_.start; !goals_.contains(cell); ++steps) {
            progress_.check();
            seen_.insert(cell);
            std::optional<Cell> chosen;
            std::uint32_t weight_so_far = 0;
            shape_.for_each_link(cell, [&](Link link) {
                if (!maze_.is_open(link) || seen_.contains(link.to)) return;
                weight_so_far += weight_of(cell, link);
                if (random.below(weight_so_far) < weight_of(cell, link)) chosen = link.to;
            });
            if (chosen) stack_.push(cell);
            cell = chosen ? *chosen : stack_.pop();
        }
        return steps;
    }

    const T shape_;
    const Maze& maze_;
    const GoalDirection& goal_direction_;
    Progress& progress_;

    BitSet goals_;
    BitSet seen_;
    CellStack stack_;
};

}  // namespace

std::uint64_t expected_steps_of(const Maze& maze, const Route& route,
                                const std::optional<RouteBranches>& branches,
                                const GoalDirection& goal_direction, Progress& progress) {
    return maze.grid.visit([&](const auto& shape) {
        SimulatedWalker explorer{shape, maze, goal_direction, progress};
        return branches ? explorer.exact_mean(route, *branches) : explorer.mean_of_walks();
    });
}

}  // namespace smartmaze
