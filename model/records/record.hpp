#pragma once

#include <chrono>

#include "model/play/score.hpp"

namespace smartmaze {

// clang-format off
enum class Achievement {
    first_maze, straight_through, collector, all_skills, rendezvous, architect, traveller, in_time,
    escaped, through_the_fog, regular, ghost_buster
};
// clang-format on

inline constexpr std::array<std::string_view, 12> achievement_names{
    "first-maze", "straight-through", "collector", "all-skills",      "rendezvous", "architect",
    "traveller",  "in-time",          "escaped",   "through-the-fog", "regular",    "ghost-buster"};

/// The date and the time of day on the player's own calendar.
using LocalTime = std::chrono::local_seconds;

/// A finished run, as the history table shows it.
struct Record {
    std::uint64_t id = 0;    ///< The run's.
    std::uint64_t maze = 0;  ///< See maze_hash().
    Grid grid;
    LocalTime when{};
    Mode mode = Mode::free;
    int number = 0;  ///< As in RunOptions.
    Millis time{};
    std::size_t steps = 0;
    std::size_t balls = 0;
    std::int64_t score = 0;
    std::int64_t most = 1;
    Aids aids{};
    bool is_custom = false;             ///< Its maze was drawn, imported or had its ends moved.
    std::vector<Achievement> earned{};  ///< For the first time.
    int stars = 0;                      ///< In the Adventure.

    bool can_be_best() const { return !aids.any() && !is_custom; }
    int percent() const { return static_cast<int>(score * 100 / most); }

    friend bool operator==(const Record&, const Record&) = default;
};

/// Oldest first. Every total is worked out from it, so two windows have no counters to merge.
using Records = std::vector<Record>;

/// The best of the runs in one mode and size that can be one.
struct Best {
    Mode mode;
    Grid grid;
    std::int64_t score;
    Millis time;
    std::size_t steps;
};

/// The latest played first.
std::vector<Best> personal_bests(const Records& records);

/// Whether a run outscores all earlier ones of its mode and size, of which there are some.
bool is_new_best(const Record& record, const Records& earlier);

/// A maze counts once, however often it is finished.
std::size_t mazes_completed(const Records& records);

/// On how many days in a row the daily maze was finished, up to that day or the one before.
int daily_streak(const Records& records, LocalTime today);

/// A date as the daily maze's number: YYYYMMDD.
int number_of_day(LocalTime time);

/// The level to play next.
int journey_level(const Records& records);

}  // namespace smartmaze
