#pragma once

#include "model/play/run.hpp"

namespace smartmaze {

enum class Scoring { timed, untimed };

/// One line of a score.
struct Points {
    std::int64_t won = 0;
    std::int64_t most = 0;

    friend bool operator==(Points, Points) = default;
};

/// The score of a finished run. No extra step raises it unless it fetches a ball, and the maximum
/// is the same for timed and untimed scoring.
struct Score {
    Millis time{};
    std::size_t shortest = 0;
    std::size_t steps = 0;
    std::size_t repeated = 0;  ///< Steps onto old ground, or undone.
    std::size_t detours = 0;   ///< Steps allowed for fetching the balls that were fetched.
    std::size_t balls = 0;
    std::size_t balls_in_all = 0;
    Aids aids{};

    Points for_size{};
    Points for_time{};
    Points for_steps{};  ///< For not covering the same ground twice.
    Points for_route{};  ///< For keeping close to the shortest route.
    Points for_balls{};

    /// Steps over the shortest route; under it, by passing walls.
    std::int64_t excess() const;
    std::int64_t total() const;
    std::int64_t most() const;

    friend bool operator==(const Score&, const Score&) = default;
};

/// A finished run has one star, and can earn two more. Time never counts.
struct Stars {
    static constexpr int most = 3;

    std::size_t moves = 0;
    std::size_t par = 0;  ///< The moves that it takes to fetch every ball and finish.
    bool has_every_ball = false;

    /// The most moves that count as near par.
    static std::size_t allowance(std::size_t par) {
        return par + std::max<std::size_t>(2, par / 5);
    }
    bool is_near_par() const { return moves <= allowance(par); }
    int count() const { return 1 + (has_every_ball ? 1 : 0) + (is_near_par() ? 1 : 0); }

    friend bool operator==(Stars, Stars) = default;
};

Stars stars_of(const Run& run, std::size_t par);

/// The fewest moves that fetch every ball and finish, by the solver. None if that cannot be done.
std::optional<std::size_t> par_of(const Maze& maze, const RunSetup& setup,
                                  Progress& progress = Progress::none());
/// For a maze of any size, from its shortest solution and how far off that each ball lies.
std::size_t estimate_par(const RunSetup& setup, std::size_t fewest_moves);

Score score(const Run& run, std::size_t shortest_moves, Scoring scoring);

}  // namespace smartmaze
