#pragma once

#include "model/play/mode.hpp"
#include "model/random.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {

struct Ball {
    static constexpr std::size_t most_in_a_maze = 10;
    static constexpr std::size_t longest_detour = 4;

    Cell cell = 0;
    std::size_t detour = 0;  ///< How many cells off the shortest route it lies.

    friend bool operator==(Ball, Ball) = default;
};

/// The fixed conditions of a run. With the maze and the journal, they determine its whole state.
struct RunSetup {
    Cell goal = 0;  ///< Where the second walker sets out from.
    RunOptions options{};
    std::vector<Ball> balls{};
    Millis base_time_limit{};  ///< The normal time limit, or zero in a mode that has none.
    TimeLimitScale time_limit_scale = TimeLimitScale::normal;
    PursuerSpeed pursuer_speed = PursuerSpeed::brisk;

    std::optional<Millis> limit() const;
    std::vector<Cell> ball_cells() const;

    friend bool operator==(const RunSetup&, const RunSetup&) = default;
};

/// Places the balls and sets the time limit for a maze whose shortest route is known.
RunSetup make_run_setup(const Maze& maze, const Route& route, RunOptions options, Seed seed);

}  // namespace smartmaze
