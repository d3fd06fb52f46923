#pragma once

#include <memory>
#include <span>
#include "model/pieces/puzzle.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

/// Knows the fewest moves to the finish from every state that play can reach in a maze with pieces.
/// It finds them all at once, so that a hint or a verdict during play is only a look-up.
class PuzzleSolver {
public:
    /// With balls, a finish counts only once they have all been fetched. There may be 16. It
    /// gives up past `most_effort`, of which a move of n steps costs n times n.
    explicit PuzzleSolver(const Maze& maze, std::span<const Cell> balls = {},
                          Progress& progress = Progress::none(),
                          std::size_t most_effort = SIZE_MAX);
    ~PuzzleSolver();

    /// There are more states than limits::puzzle_states. It then knows nothing.
    bool is_past_limit() const { return nodes_.empty(); }
    std::size_t states() const { return nodes_.size(); }
    /// How many of them can no longer be won.
    std::size_t lost_states() const;

    /// From the start. None if there is no way, or if it is past the limit.
    std::optional<std::size_t> fewest_moves() const;
    std::optional<std::size_t> fewest_moves_from(const PuzzleState& state) const;
    /// Whether it is known that no moves lead from this state to the finish.
    bool is_lost(const PuzzleState& state) const;

    /// The first turns of a shortest way to the finish. The maze is the one that it was made for.
    /// `fetched` has a bit for each of its balls.
    std::vector<Turn> solution_from(const Maze& maze, const PuzzleState& state,
                                    std::size_t most = SIZE_MAX, std::uint16_t fetched = 0) const;
    std::vector<Turn> solution(const Maze& maze) const;

private:
    static constexpr std::uint32_t never = UINT32_MAX;

    struct Node {
        PuzzleState state;
        std::uint16_t balls = 0;  ///< A bit for each that has been fetched.
        // The best move, and the node that it leads to.
        End walker = End::start;
        Direction way{};
        std::uint32_t next = never;
        std::uint32_t moves_to_go = never;
    };
    struct Transition;
    class Index;

    /// False if it has passed the limit.
    bool explore(const Maze& maze, std::span<const Cell> balls,
                 std::vector<Transition>& transitions, Progress& progress, std::size_t most_effort);
    void count_moves_to_go(std::vector<Transition> transitions);

    std::vector<Node> nodes_;
    std::unique_ptr<Index> index_;
};

/// The cells that some turns go through, from the first one's. It skips where a portal is taken,
/// and where the other walker moves.
Route route_of(const Maze& maze, std::span<const Turn> turns);

/// The route to show as a maze's solution, with or without pieces. Empty if none is known.
Route solution_route(const Maze& maze, Progress& progress = Progress::none());

struct SolutionLength {
    std::size_t steps;
    std::size_t moves;  ///< Fewer, where a move slides.
};

/// With or without pieces. Past the solver's limit, it is the length by the walls alone.
std::optional<SolutionLength> shortest_solution(const Maze& maze,
                                                Progress& progress = Progress::none());

}  // namespace smartmaze
