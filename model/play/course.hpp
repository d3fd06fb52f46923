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

/// All that a run is played under. With the maze and the journal, it decides everything.
struct Course {
    Cell goal = 0;  ///< Where the second walker sets out from.
    Terms terms{};
    std::vector<Ball> balls{};
    Millis fair_time{};  ///< The normal time limit, or zero in a mode that has none.
    Leeway leeway = Leeway::normal;
    Pursuit pursuit = Pursuit::brisk;

    std::optional<Millis> limit() const;

    friend bool operator==(const Course&, const Course&) = default;
};

/// Places the balls and sets the time limit for a maze whose shortest route is known.
Course lay_course(const Maze& maze, const Route& route, Terms terms, Seed seed);

}  // namespace smartmaze
