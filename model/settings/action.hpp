#pragma once

#include <array>
#include <span>
#include <string_view>

namespace smartmaze {

/// Everything that a key, a menu item or a button can ask for.
enum class Action {
    up,
    right,
    down,
    left,
    dash_up,
    dash_right,
    dash_down,
    dash_left,
    drift_up,
    drift_right,
    drift_down,
    drift_left,
    stairs_up,
    stairs_down,
    next_stride,
    pass,
    undo_move,
    swap_walker,
    confirm,
    escape,
    first_switch,
    second_switch,

    where,
    where_goal,
    where_ball,
    corridors,
    untried,
    hint,
    status,
    sonar,
    beacon,
    repeat,
    log,

    new_maze,
    small_maze,
    medium_maze,
    large_maze,
    restart,
    pause,
    solution,
    teleport,
    last_junction,
    bookmark,
    review,
    score,
    records,
    replay_back,
    replay_forward,
    replay_slower,
    replay_faster,
    end_replay,

    draw,
    pen_down,
    next_tool,
    place_start,
    place_goal,
    toggle_goal,
    fill_in,
    solid_sheet,
    open_sheet,
    outline_from_text,
    outline_from_picture,
    clear_outline,
    rename,
    undo,
    redo,
    history,

    open,
    paste,
    save,
    save_as,
    export_as,
    print,
    quit,

    analyse,
    first_person,
    zoom_in,
    zoom_out,
    fit,
    switch_pane,
    atmosphere,
    choose_picture,
    remove_picture,
    choose_music,
    mute,
    fix_contrast,
    test_speech,
    preferences,
    edit_keys,
    explain,
    manual,
    tutorial,
    end_tutorial,
    about,

    host,
    join,
    start_round,
    ready,
    challenge,
    accept_challenge,
    decline_challenge,
    rivals,
    give_up,
    stop_round,
    leave,
    gallery,
    publish,
    share_code,
    enter_code,
    send_challenge,
};

/// Where an action's keys work.
enum class Scope {
    window,    ///< Wherever the focus is.
    maze,      ///< In the maze only, so that the side panel's controls keep their own keys.
    scanning,  ///< In the maze while switches steer, before any other meaning of the key.
};

struct ActionSpec {
    Action id;
    std::string_view name;
    Scope scope;
    std::array<std::string_view, 2> keys{};  ///< The defaults, such as "Ctrl+Shift+S".
};

constexpr bool is_a_move(Action action) {
    return action >= Action::up && action <= Action::stairs_down;
}

constexpr bool is_for_a_room(Action action) {
    return action >= Action::start_round && action <= Action::leave;
}

std::span<const ActionSpec> all_actions();
const ActionSpec& spec_of(Action action);

}  // namespace smartmaze
