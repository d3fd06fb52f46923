#include "model/solve/puzzle_solver.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include "model/limits.hpp"

namespace smartmaze {

struct PuzzleSolver::Transition {
    std::uint32_t from;
    std::uint32_t to;  ///< `never` for the finish.
    End walker;
    Direction way;
};

/// Finds a node by its state and its balls.
class PuzzleSolver::Index {
public:
    /// The node's number, which is `next` if it is new.
    std::uint32_t add(const Node& node, std::uint32_t next) {
        return numbers_.try_emplace(key_of(node), next).first->second;
    }

    std::optional<std::uint32_t> find(const PuzzleState& state, std::uint16_t balls = 0) const {
        const auto found = numbers_.find(key_of({state, balls}));
        return found == numbers_.end() ? std::nullopt : std::optional{found->second};
    }

private:
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    static Key key_of(const Node& node) {
        const PuzzleState& state = node.state;
        return {std::uint64_t{state.walkers[0]} << 32 | state.walkers[1],
                std::uint64_t{state.minotaur} << 32 | std::uint64_t{node.balls} << 16 |
                    std::uint64_t{state.keys} << 8 | state.levers};
    }

    boost::unordered_flat_map<Key, std::uint32_t> numbers_;
};

PuzzleSolver::PuzzleSolver(const Maze& maze, std::span<const Cell> balls, Progress& progress,
                           std::size_t most_effort)
    : index_{std::make_unique<Index>()} {
    std::vector<Transition> transitions;
    if (explore(maze, balls, transitions, progress, most_effort)) {
        count_moves_to_go(std::move(transitions));
    } else {
        nodes_ = std::vector<Node>{};
        index_ = std::make_unique<Index>();
    }
}

PuzzleSolver::~PuzzleSolver() = default;

bool PuzzleSolver::explore(const Maze& maze, std::span<const Cell> balls,
                           std::vector<Transition>& transitions, Progress& progress,
                           std::size_t most_effort) {
    const auto with_balls_of = [&](const Turn& turn, unsigned fetched) {
        for (std::size_t i = 0; i < balls.size(); ++i) {
            if (std::ranges::count(turn.links, balls[i], &Link::to) > 0) fetched |= 1U << i;
        }
        return Node{turn.state, static_cast<std::uint16_t>(fetched)};
    };
    const auto number_of = [&](const Node& node) {
        const std::uint32_t number = index_->add(node, static_cast<std::uint32_t>(nodes_.size()));
        if (number == nodes_.size()) nodes_.push_back(node);
        return number;
    };
    const auto walkers =
        maze.is_for_two() ? std::vector{End::start, End::goal} : std::vector{End::start};

    std::size_t effort = 0;
    number_of({first_state(maze, maze.goals.front())});
    for (std::uint32_t from = 0; from < nodes_.size(); ++from) {
        progress.check();
        if (nodes_.size() > limits::puzzle_states || effort > most_effort) return false;

        const Node node = nodes_[from];
        for (const End walker : walkers) {
            for (const Link exit : maze.exits(node.state.cell_of(walker))) {
                const Turn turn = take_turn(maze, node.state, walker, exit);
                effort += turn.links.size() * turn.links.size();
                const Node next = with_balls_of(turn, node.balls);
                if (turn.result == Turn::Result::goes_on)
                    transitions.push_back({from, number_of(next), walker, exit.direction});
                if (turn.result == Turn::Result::arrived && next.balls + 1U == 1U << balls.size())
                    transitions.push_back({from, never, walker, exit.direction});
            }
        }
    }
    return true;
}

/// A breadth-first search backward from the finish.
void PuzzleSolver::count_moves_to_go(std::vector<Transition> transitions) {
    std::ranges::stable_sort(transitions, {}, &Transition::to);

    std::vector<std::uint32_t> queue{never};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const std::uint32_t to = queue[i];
        const std::uint32_t moves = to == never ? 1 : nodes_[to].moves_to_go + 1;
        for (auto next = std::ranges::lower_bound(transitions, to, {}, &Transition::to);
             next != transitions.end() && next->to == to; ++next) {
            const Transition& transition = *next;
            Node& node = nodes_[transition.from];
            if (node.moves_to_go != never) continue;
            node = {node.state, node.balls, transition.walker, transition.way, to, moves};
            queue.push_back(transition.from);
        }
    }
}

std::size_t PuzzleSolver::lost_states() const {
    return static_cast<std::size_t>(std::ranges::count(nodes_, never, &Node::moves_to_go));
}

std::optional<std::size_t> PuzzleSolver::fewest_moves() const {
    if (is_past_limit() || nodes_.front().moves_to_go == never) return std::nullopt;
    return nodes_.front().moves_to_go;
}

std::optional<std::size_t> PuzzleSolver::fewest_moves_from(const PuzzleState& state) const {
    const auto number = index_->find(state);
    if (!number || nodes_[*number].moves_to_go == never) return std::nullopt;
    return nodes_[*number].moves_to_go;
}

bool PuzzleSolver::is_lost(const PuzzleState& state) const {
    const auto number = index_->find(state);
    return number && nodes_[*number].moves_to_go == never;
}

std::vector<Turn> PuzzleSolver::solution_from(const Maze& maze, const PuzzleState& state,
                                              std::size_t most, std::uint16_t fetched) const {
    std::vector<Turn> turns;
    for (auto at = index_->find(state, fetched).value_or(never);
         at != never && nodes_[at].moves_to_go != never && turns.size() < most;
         at = nodes_[at].next) {
        const Node& node = nodes_[at];
        const Link exit = maze.exits(node.state.cell_of(node.walker)).towards(node.way).value();
        turns.push_back(take_turn(maze, node.state, node.walker, exit));
    }
    return turns;
}

std::vector<Turn> PuzzleSolver::solution(const Maze& maze) const {
    return solution_from(maze, first_state(maze, maze.goals.front()));
}

Route route_of(const Maze& maze, std::span<const Turn> turns) {
    Route route;
    for (const Turn& turn : turns) {
        const Link first = turn.links.front();
        const Links back = maze.exits(first.to);
        const Cell from = std::ranges::find(back, first.edge, &Link::edge)->to;
        if (route.empty() || route.back() != from) route.push_back(from);
        for (const Link link : turn.links) route.push_back(link.to);
    }
    return route;
}

std::optional<SolutionLength> shortest_solution(const Maze& maze, Progress& progress) {
    const auto by_walls_alone = [&] {
        const auto moves = moves_in(solve(maze, progress));
        return moves ? std::optional{SolutionLength{*moves, *moves}} : std::nullopt;
    };
    if (maze.pieces.empty()) return by_walls_alone();
    const PuzzleSolver solver{maze, {}, progress};
    if (solver.is_past_limit()) return by_walls_alone();

    const std::vector<Turn> turns = solver.solution(maze);
    SolutionLength length{0, turns.size()};
    for (const Turn& turn : turns) length.steps += turn.links.size();
    return turns.empty() ? std::nullopt : std::optional{length};
}

Route solution_route(const Maze& maze, Progress& progress) {
    if (maze.pieces.empty()) return solve(maze, progress);
    return route_of(maze, PuzzleSolver{maze, {}, progress}.solution(maze));
}

}  // namespace smartmaze
