#pragma once

#include <vector>

#include <string>
#include "model/play/move.hpp"

namespace smartmaze {

enum class Mode { free, journey, clock, chase, fog, daily, adventure };

inline constexpr std::array<std::string_view, 7> mode_names{"free", "journey", "clock",    "chase",
                                                            "fog",  "daily",   "adventure"};

/// Whether the mode chooses its mazes, so that it cannot be played on any other.
constexpr bool has_own_mazes(Mode mode) {
    return mode == Mode::journey || mode == Mode::daily || mode == Mode::adventure;
}

/// Where an earlier run stood after one of its moves.
struct GhostPosition {
    Millis at{};
    std::size_t steps = 0;
    Cell cell = 0;

    friend bool operator==(GhostPosition, GhostPosition) = default;
};

/// An earlier run to race against, from its start to its finish. Empty when there is none.
using Ghost = std::vector<GhostPosition>;

/// The mode that the player chose, and any ghost to race. Restarting keeps them.
struct RunOptions {
    Mode mode = Mode::free;
    int number = 0;  ///< The level, or the daily maze's date as YYYYMMDD.
    Ghost ghost{};
    std::string challenger{};  ///< Whose ghost it is, if it came in a challenge.
    bool ghost_had_help = false;

    friend bool operator==(const RunOptions&, const RunOptions&) = default;
};

/// How fast the pursuer of a chase comes.
enum class PursuerSpeed { brisk, slow, with_player };

inline constexpr std::array<std::string_view, 3> pursuer_speed_names{"brisk", "slow",
                                                                     "with-player"};

/// How much the player has lengthened time limits.
enum class TimeLimitScale { normal, twice, five_times, ten_times, no_limit };

inline constexpr std::array<std::string_view, 5> time_limit_scale_names{
    "normal", "twice", "five-times", "ten-times", "none"};

}  // namespace smartmaze
