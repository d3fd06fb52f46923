#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/enum_names.hpp"
#include "model/play/hearing.hpp"
#include "view/text/labels.hpp"

namespace smartmaze {

// clang-format off
enum class Cue {
    way, stairs_up, stairs_down, gravel, leaves, snow, visited, junction, dead_end, bump, wall, path,
    solution, goal_nearby, beacon, ball_nearby, ball, pursuer_nearby, pursuer, pass, undo, goal,
    lost, tick, notice, building, flagstones, wax, puddles, key, key_nearby, door, locked, ice, slope,
    lever, gate, portal, plate, snake, tunnel, bridge, star, character, ambience
};
// clang-format on

struct CueSpec {
    /// People confuse ahead with behind by place alone, and mono has no place. So where a cue's
    /// direction matters, the sound itself tells it too.
    enum class Direction {
        by_place,  ///< Only by where it is heard.
        by_note,   ///< Each of the eight ways has its own note, and left and right their timbre.
        by_pitch,  ///< High ahead and low behind. In mono, twice for left and three times for
                   ///< right.
    };

    Cue id;
    int decibels;  ///< Beside the usual loudness.
    Direction direction = Direction::by_place;
    /// It describes the cell that the player is in, so a later description cuts it off.
    bool is_description = false;
    std::size_t variants = 1;  ///< It has one for each mark, character or world.
};

const CueSpec& spec_of(Cue cue);
std::span<const CueSpec> all_cues();

/// What a cue means, and how it sounds.
Label label_of(Cue cue);

struct Sound {
    Cue cue;
    std::optional<Bearing> from{};  ///< Clockwise from ahead. None is at the player's feet.
    Millis delay{};
    double strength = 1;   ///< Less for what is farther off, or is no news.
    std::string detail{};  ///< What it tells, for its caption.
    Space echo{};
    std::size_t variant = 0;

    friend bool operator==(const Sound&, const Sound&) = default;
};

using Sounds = std::vector<Sound>;

/// Sounds in words, for those who do not hear them.
std::string caption_of(std::span<const Sound> sounds);

}  // namespace smartmaze
