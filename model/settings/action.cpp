#include "model/settings/action.hpp"

#include "model/enum_names.hpp"

namespace smartmaze {
namespace {

using enum Scope;

constexpr auto action_table = std::to_array<ActionSpec>({
    {Action::up, "up", maze, {"Up", "W"}},
    {Action::right, "right", maze, {"Right", "D"}},
    {Action::down, "down", maze, {"Down", "S"}},
    {Action::left, "left", maze, {"Left", "A"}},
    {Action::dash_up, "dash_up", maze, {"Shift+Up", "Shift+W"}},
    {Action::dash_right, "dash_right", maze, {"Shift+Right", "Shift+D"}},
    {Action::dash_down, "dash_down", maze, {"Shift+Down", "Shift+S"}},
    {Action::dash_left, "dash_left", maze, {"Shift+Left", "Shift+A"}},
    {Action::drift_up, "drift_up", maze, {"Ctrl+Up"}},
    {Action::drift_right, "drift_right", maze, {"Ctrl+Right"}},
    {Action::drift_down, "drift_down", maze, {"Ctrl+Down"}},
    {Action::drift_left, "drift_left", maze, {"Ctrl+Left"}},
    {Action::stairs_up, "stairs_up", maze, {"PageUp"}},
    {Action::stairs_down, "stairs_down", maze, {"PageDown"}},
    {Action::next_stride, "next_stride", maze, {"M"}},
    {Action::pass, "pass", maze, {"V"}},
    {Action::undo_move, "undo_move", maze, {"Backspace", "Z"}},
    {Action::swap_walker, "swap_walker", maze, {"X"}},
    {Action::confirm, "confirm", maze, {"Enter"}},
    {Action::escape, "escape", maze, {"Esc"}},
    {Action::first_switch, "first_switch", scanning, {"Space"}},
    {Action::second_switch, "second_switch", scanning, {"Enter"}},

    {Action::where, "where", maze, {"Space"}},
    {Action::where_goal, "where_goal", maze, {"G"}},
    {Action::where_ball, "where_ball", maze, {"N"}},
    {Action::corridors, "corridors", maze, {"C"}},
    {Action::untried, "untried", maze, {"U"}},
    {Action::hint, "hint", maze, {"H"}},
    {Action::status, "status", maze, {"I"}},
    {Action::sonar, "sonar", maze, {"E"}},
    {Action::beacon, "beacon", maze, {"B"}},
    {Action::repeat, "repeat", maze, {"Q"}},
    {Action::log, "log", maze, {"L"}},

    {Action::new_maze, "new_maze", window, {"Ctrl+N"}},
    {Action::small_maze, "small_maze", window},
    {Action::medium_maze, "medium_maze", window},
    {Action::large_maze, "large_maze", window},
    {Action::restart, "restart", window, {"Ctrl+R"}},
    {Action::pause, "pause", maze, {"P"}},
    {Action::solution, "solution", window, {"F4"}},
    {Action::teleport, "teleport", maze, {"T"}},
    {Action::last_junction, "last_junction", maze, {"J"}},
    {Action::bookmark, "bookmark", maze, {"K"}},
    {Action::review, "review", maze, {"R"}},
    {Action::score, "score", window},
    {Action::records, "records", window, {"F7"}},
    {Action::replay_back, "replay_back", maze},
    {Action::replay_forward, "replay_forward", maze},
    {Action::replay_slower, "replay_slower", maze},
    {Action::replay_faster, "replay_faster", maze},
    {Action::end_replay, "end_replay", maze},

    {Action::draw, "draw", window, {"F3"}},
    {Action::pen_down, "pen_down", maze},
    {Action::next_tool, "next_tool", maze, {"O"}},
    {Action::place_start, "place_start", maze, {"1"}},
    {Action::place_goal, "place_goal", maze, {"2"}},
    {Action::toggle_goal, "toggle_goal", maze, {"3"}},
    {Action::fill_in, "fill_in", window, {"F5"}},
    {Action::solid_sheet, "solid_sheet", window, {"Ctrl+B"}},
    {Action::open_sheet, "open_sheet", window},
    {Action::outline_from_text, "outline_from_text", window},
    {Action::outline_from_picture, "outline_from_picture", window},
    {Action::clear_outline, "clear_outline", window},
    {Action::rename, "rename", window},
    {Action::undo, "undo", window, {"Ctrl+Z"}},
    {Action::redo, "redo", window, {"Ctrl+Y", "Ctrl+Shift+Z"}},
    {Action::history, "history", window, {"Ctrl+H"}},

    {Action::open, "open", window, {"Ctrl+O"}},
    {Action::paste, "paste", maze, {"Ctrl+V"}},
    {Action::save, "save", window, {"Ctrl+S"}},
    {Action::save_as, "save_as", window, {"Ctrl+Shift+S"}},
    {Action::export_as, "export_as", window, {"Ctrl+E"}},
    {Action::print, "print", window, {"Ctrl+P"}},
    {Action::quit, "quit", window, {"Ctrl+Q"}},

    {Action::analyse, "analyse", window, {"F9"}},
    {Action::first_person, "first_person", window, {"F8"}},
    {Action::zoom_in, "zoom_in", maze, {"+", "Ctrl++"}},
    {Action::zoom_out, "zoom_out", maze, {"-", "Ctrl+-"}},
    {Action::fit, "fit", maze, {"0", "Ctrl+0"}},
    {Action::switch_pane, "switch_pane", window, {"F6"}},
    {Action::atmosphere, "atmosphere", window},
    {Action::choose_picture, "choose_picture", window},
    {Action::remove_picture, "remove_picture", window},
    {Action::choose_music, "choose_music", window},
    {Action::mute, "mute", window, {"Ctrl+M"}},
    {Action::fix_contrast, "fix_contrast", window},
    {Action::test_speech, "test_speech", window},
    {Action::preferences, "preferences", window, {"Ctrl+,"}},
    {Action::edit_keys, "edit_keys", window},
    {Action::explain, "explain", window, {"F1"}},
    {Action::manual, "manual", window, {"Shift+F1"}},
    {Action::tutorial, "tutorial", window, {"F2"}},
    {Action::end_tutorial, "end_tutorial", window},
    {Action::about, "about", window},

    {Action::host, "host", window},
    {Action::join, "join", window},
    {Action::start_round, "start_round", window},
    {Action::ready, "ready", window},
    {Action::challenge, "challenge", window},
    {Action::accept_challenge, "accept_challenge", window},
    {Action::decline_challenge, "decline_challenge", window},
    {Action::rivals, "rivals", maze, {"F"}},
    {Action::give_up, "give_up", window},
    {Action::stop_round, "stop_round", window},
    {Action::leave, "leave", window},
    {Action::gallery, "gallery", window},
    {Action::publish, "publish", window},
    {Action::share_code, "share_code", window},
    {Action::enter_code, "enter_code", window},
    {Action::send_challenge, "send_challenge", window},
});
static_assert(is_in_order(action_table));

}  // namespace

std::span<const ActionSpec> all_actions() {
    return action_table;
}

const ActionSpec& spec_of(Action action) {
    return action_table.at(static_cast<std::size_t>(action));
}

}  // namespace smartmaze
