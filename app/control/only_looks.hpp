#pragma once

#include <algorithm>
#include <array>

#include "model/settings/action.hpp"

namespace smartmaze {

/// Whether an action leaves the maze and its run as they are, and so suits a replay or a round.
inline bool only_looks(Action action) {
    using enum Action;
    constexpr std::array looking{
        first_switch, second_switch,  where,          where_goal,   where_ball, corridors,
        untried,      status,         sonar,          beacon,       repeat,     log,
        records,      first_person,   zoom_in,        zoom_out,     fit,        switch_pane,
        atmosphere,   mute,           preferences,    analyse,      edit_keys,  about,
        test_speech,  choose_picture, remove_picture, choose_music, explain,    manual,
        rivals};
    return std::ranges::count(looking, action) > 0;
}

}  // namespace smartmaze
