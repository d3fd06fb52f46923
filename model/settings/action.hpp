#pragma once

#include <array>
#include <span>
#include <string_view>

#include "model/enum_names.hpp"

namespace smartmaze {

// clang-format off
/// Everything that a key, a menu item or a button can ask for.
enum class Action {
    // Moving
    up, right, down, left, up_right, down_right, down_left, up_left, dash_up, dash_right, dash_down,
    dash_left, drift_up, drift_right, drift_down, drift_left, stairs_up, stairs_down, next_stride,
    pass, undo_move, swap_walker, confirm, escape, first_switch, second_switch, partner_up, partner_right,
    partner_down, partner_left,
    // Asking
    where, where_goal, where_ball, where_pieces, corridors, untried, hint, status, sonar, beacon,
    repeat, log,
    // Playing
    new_maze, small_maze, medium_maze, large_maze, restart, pause, solution, teleport,
    last_junction, bookmark, review, score, records, replay_back, replay_forward, replay_slower,
    replay_faster, replay_skip, end_replay, replay_run,
    // The lab
    watch_generator, watch_solver, compare_solvers, run_program, race_program,
    // The Adventure
    world_map, next, new_player, rename_player,
    // Drawing
    draw, pen_down, next_tool, place_start, place_goal, toggle_goal, fill_in, solid_sheet,
    open_sheet, outline_from_text, outline_from_picture, clear_outline, rename, place_piece,
    next_piece, next_mark,
    // History and files
    undo, redo, history, open, paste, save, save_as, export_as, print, make_book, quit,
    // View and settings
    analyse, first_person, zoom_in, zoom_out, fit, switch_pane, console, picture_and_music,
    choose_picture, remove_picture, choose_music, mute, voice, fix_contrast, test_speech, preferences,
    edit_keys,
    // Help
    explain, key_help, manual, tutorial, end_tutorial, learn_sounds, about,
    // Online
    host, join, start_round, ready, challenge, accept_challenge, decline_challenge, rivals, give_up,
    stop_round, leave, gallery, publish, share_code, enter_code, send_challenge, spell_code,
    // For the host
    room_rules, send_level, lock_room, friendly_names, rename_guest, remove_guest, projector,
    save_results, clear_points,
};
// clang-format on

/// Where an action's keys work.
enum class Scope {
    window,    ///< Wherever the focus is.
    maze,      ///< In the maze only, so that the side panel's controls keep their own keys.
    scanning,  ///< In the maze while switches steer, before any other meaning of the key.
    two,       ///< The same in a maze for two.
};

struct ActionSpec {
    Action id;
    std::string_view name;
    Scope scope;
    /// The defaults, such as "Ctrl+Shift+S". The gamepad's come last.
    std::array<std::string_view, 4> keys{};
};

/// Each action's name in the settings file, and its default keys. In the order of the enumeration.
inline constexpr auto action_specs = std::to_array<ActionSpec>({
    {Action::up, "up", Scope::maze, {"Up", "W", "Num 8", "Pad Up"}},
    {Action::right, "right", Scope::maze, {"Right", "D", "Num 6", "Pad Right"}},
    {Action::down, "down", Scope::maze, {"Down", "S", "Num 2", "Pad Down"}},
    {Action::left, "left", Scope::maze, {"Left", "A", "Num 4", "Pad Left"}},
    {Action::up_right, "up_right", Scope::maze, {"]", "Num 9"}},
    {Action::down_right, "down_right", Scope::maze, {"'", "Num 3"}},
    {Action::down_left, "down_left", Scope::maze, {";", "Num 1"}},
    {Action::up_left, "up_left", Scope::maze, {"[", "Num 7"}},
    {Action::dash_up, "dash_up", Scope::maze, {"Shift+Up", "Shift+W", "Pad LT+Up"}},
    {Action::dash_right, "dash_right", Scope::maze, {"Shift+Right", "Shift+D", "Pad LT+Right"}},
    {Action::dash_down, "dash_down", Scope::maze, {"Shift+Down", "Shift+S", "Pad LT+Down"}},
    {Action::dash_left, "dash_left", Scope::maze, {"Shift+Left", "Shift+A", "Pad LT+Left"}},
    {Action::drift_up, "drift_up", Scope::maze, {"Ctrl+Up", "Pad RT+Up"}},
    {Action::drift_right, "drift_right", Scope::maze, {"Ctrl+Right", "Pad RT+Right"}},
    {Action::drift_down, "drift_down", Scope::maze, {"Ctrl+Down", "Pad RT+Down"}},
    {Action::drift_left, "drift_left", Scope::maze, {"Ctrl+Left", "Pad RT+Left"}},
    {Action::stairs_up, "stairs_up", Scope::maze, {"PageUp"}},
    {Action::stairs_down, "stairs_down", Scope::maze, {"PageDown"}},
    {Action::next_stride, "next_stride", Scope::maze, {"M", "Pad L3"}},
    {Action::pass, "pass", Scope::maze, {"V", "Pad RT+A"}},
    {Action::undo_move, "undo_move", Scope::maze, {"Backspace", "Z", "Pad LB"}},
    {Action::swap_walker, "swap_walker", Scope::maze, {"X"}},
    {Action::confirm, "confirm", Scope::maze, {"Enter", "Pad A"}},
    {Action::escape, "escape", Scope::maze, {"Esc", "Pad B"}},
    {Action::first_switch, "first_switch", Scope::scanning, {"Space", "Pad A"}},
    {Action::second_switch, "second_switch", Scope::scanning, {"Enter", "Pad B"}},
    {Action::partner_up, "partner_up", Scope::two, {"W", "Pad 2 Up"}},
    {Action::partner_right, "partner_right", Scope::two, {"D", "Pad 2 Right"}},
    {Action::partner_down, "partner_down", Scope::two, {"S", "Pad 2 Down"}},
    {Action::partner_left, "partner_left", Scope::two, {"A", "Pad 2 Left"}},

    {Action::where, "where", Scope::maze, {"Space", "Pad X"}},
    {Action::where_goal, "where_goal", Scope::maze, {"G"}},
    {Action::where_ball, "where_ball", Scope::maze, {"N"}},
    {Action::where_pieces, "where_pieces", Scope::maze, {"Y", "Pad LT+A"}},
    {Action::corridors, "corridors", Scope::maze, {"C"}},
    {Action::untried, "untried", Scope::maze, {"U", "Pad LT+X"}},
    {Action::hint, "hint", Scope::maze, {"H", "Pad Y"}},
    {Action::status, "status", Scope::maze, {"I", "Pad RT+X"}},
    {Action::sonar, "sonar", Scope::maze, {"E", "Pad LT+Y"}},
    {Action::beacon, "beacon", Scope::maze, {"B", "Pad R3"}},
    {Action::repeat, "repeat", Scope::maze, {"Q", "Pad RT+Y"}},
    {Action::log, "log", Scope::maze, {"L"}},

    {Action::new_maze, "new_maze", Scope::window, {"Ctrl+N"}},
    {Action::small_maze, "small_maze", Scope::window},
    {Action::medium_maze, "medium_maze", Scope::window},
    {Action::large_maze, "large_maze", Scope::window},
    {Action::restart, "restart", Scope::window, {"Ctrl+R"}},
    {Action::pause, "pause", Scope::maze, {"P", "Pad RT+B"}},
    {Action::solution, "solution", Scope::window, {"F4"}},
    {Action::teleport, "teleport", Scope::maze, {"T"}},
    {Action::last_junction, "last_junction", Scope::maze, {"J", "Pad RB"}},
    {Action::bookmark, "bookmark", Scope::maze, {"K"}},
    {Action::review, "review", Scope::maze, {"R"}},
    {Action::score, "score", Scope::window},
    {Action::records, "records", Scope::window, {"F7"}},
    {Action::replay_back, "replay_back", Scope::maze},
    {Action::replay_forward, "replay_forward", Scope::maze},
    {Action::replay_slower, "replay_slower", Scope::maze},
    {Action::replay_faster, "replay_faster", Scope::maze},
    {Action::replay_skip, "replay_skip", Scope::maze, {"End"}},
    {Action::end_replay, "end_replay", Scope::maze},
    {Action::replay_run, "replay_run", Scope::window},
    {Action::watch_generator, "watch_generator", Scope::window},
    {Action::watch_solver, "watch_solver", Scope::window},
    {Action::compare_solvers, "compare_solvers", Scope::window},
    {Action::run_program, "run_program", Scope::window},
    {Action::race_program, "race_program", Scope::window},

    {Action::world_map, "world_map", Scope::window, {"Ctrl+L", "Pad LT+B"}},
    {Action::next, "next", Scope::window},
    {Action::new_player, "new_player", Scope::window},
    {Action::rename_player, "rename_player", Scope::window},

    {Action::draw, "draw", Scope::window, {"F3"}},
    {Action::pen_down, "pen_down", Scope::maze},
    {Action::next_tool, "next_tool", Scope::maze, {"O"}},
    {Action::place_start, "place_start", Scope::maze, {"1"}},
    {Action::place_goal, "place_goal", Scope::maze, {"2"}},
    {Action::toggle_goal, "toggle_goal", Scope::maze, {"3"}},
    {Action::fill_in, "fill_in", Scope::window, {"F5"}},
    {Action::solid_sheet, "solid_sheet", Scope::window, {"Ctrl+B"}},
    {Action::open_sheet, "open_sheet", Scope::window},
    {Action::outline_from_text, "outline_from_text", Scope::window},
    {Action::outline_from_picture, "outline_from_picture", Scope::window},
    {Action::clear_outline, "clear_outline", Scope::window},
    {Action::rename, "rename", Scope::window},
    {Action::place_piece, "place_piece", Scope::maze, {"4"}},
    {Action::next_piece, "next_piece", Scope::maze, {"5"}},
    {Action::next_mark, "next_mark", Scope::maze, {"6"}},
    {Action::undo, "undo", Scope::window, {"Ctrl+Z"}},
    {Action::redo, "redo", Scope::window, {"Ctrl+Y", "Ctrl+Shift+Z"}},
    {Action::history, "history", Scope::window, {"Ctrl+H"}},

    {Action::open, "open", Scope::window, {"Ctrl+O"}},
    {Action::paste, "paste", Scope::maze, {"Ctrl+V"}},
    {Action::save, "save", Scope::window, {"Ctrl+S"}},
    {Action::save_as, "save_as", Scope::window, {"Ctrl+Shift+S"}},
    {Action::export_as, "export_as", Scope::window, {"Ctrl+E"}},
    {Action::print, "print", Scope::window, {"Ctrl+P"}},
    {Action::make_book, "make_book", Scope::window, {"Ctrl+Shift+P"}},
    {Action::quit, "quit", Scope::window, {"Ctrl+Q"}},

    {Action::analyse, "analyse", Scope::window, {"F9"}},
    {Action::first_person, "first_person", Scope::window, {"F8"}},
    {Action::zoom_in, "zoom_in", Scope::maze, {"+", "Ctrl++"}},
    {Action::zoom_out, "zoom_out", Scope::maze, {"-", "Ctrl+-"}},
    {Action::fit, "fit", Scope::maze, {"0", "Ctrl+0"}},
    {Action::switch_pane, "switch_pane", Scope::window, {"F6", "Pad Back"}},
    {Action::console, "console", Scope::window, {"Shift+F6"}},
    {Action::picture_and_music, "atmosphere", Scope::window},
    {Action::choose_picture, "choose_picture", Scope::window},
    {Action::remove_picture, "remove_picture", Scope::window},
    {Action::choose_music, "choose_music", Scope::window},
    {Action::mute, "mute", Scope::window, {"Ctrl+M"}},
    {Action::voice, "voice", Scope::window, {"F12", "Pad RT+Back"}},
    {Action::fix_contrast, "fix_contrast", Scope::window},
    {Action::test_speech, "test_speech", Scope::window},
    {Action::preferences, "preferences", Scope::window, {"Ctrl+,"}},
    {Action::edit_keys, "edit_keys", Scope::window},
    {Action::explain, "explain", Scope::window, {"F1"}},
    {Action::key_help, "key_help", Scope::maze, {"/", "Pad LT+Back"}},
    {Action::manual, "manual", Scope::window, {"Shift+F1"}},
    {Action::tutorial, "tutorial", Scope::window, {"F2"}},
    {Action::end_tutorial, "end_tutorial", Scope::window},
    {Action::learn_sounds, "learn_sounds", Scope::window, {"Shift+F2"}},
    {Action::about, "about", Scope::window},

    {Action::host, "host", Scope::window},
    {Action::join, "join", Scope::window},
    {Action::start_round, "start_round", Scope::window},
    {Action::ready, "ready", Scope::window},
    {Action::challenge, "challenge", Scope::window},
    {Action::accept_challenge, "accept_challenge", Scope::window},
    {Action::decline_challenge, "decline_challenge", Scope::window},
    {Action::rivals, "rivals", Scope::maze, {"F"}},
    {Action::give_up, "give_up", Scope::window},
    {Action::stop_round, "stop_round", Scope::window},
    {Action::leave, "leave", Scope::window},
    {Action::gallery, "gallery", Scope::window},
    {Action::publish, "publish", Scope::window},
    {Action::share_code, "share_code", Scope::window},
    {Action::enter_code, "enter_code", Scope::window},
    {Action::send_challenge, "send_challenge", Scope::window},
    {Action::spell_code, "spell_code", Scope::maze, {"Shift+F"}},

    {Action::room_rules, "room_rules", Scope::window},
    {Action::send_level, "send_level", Scope::window},
    {Action::lock_room, "lock_room", Scope::window},
    {Action::friendly_names, "friendly_names", Scope::window},
    {Action::rename_guest, "rename_guest", Scope::window},
    {Action::remove_guest, "remove_guest", Scope::window},
    {Action::projector, "projector", Scope::window, {"F11"}},
    {Action::save_results, "save_results", Scope::window},
    {Action::clear_points, "clear_points", Scope::window},

});
static_assert(is_in_order(action_specs));

constexpr std::span<const ActionSpec> all_actions() {
    return action_specs;
}
constexpr const ActionSpec& spec_of(Action action) {
    return action_specs.at(static_cast<std::size_t>(action));
}

}  // namespace smartmaze
