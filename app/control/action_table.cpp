#include <algorithm>

#include "app/control/game.hpp"

namespace smartmaze {
namespace {

constexpr Action action_of(const Game::ActionRow& row) {
    return row.item.action;
}

}  // namespace

std::span<const Game::ActionRow> Game::action_table() {
    using enum Action;
    constexpr unsigned alone = no_replay | no_round;
    constexpr unsigned walking = alone | stops_drawing;
    constexpr unsigned drawing = alone | starts_drawing;
    constexpr unsigned cursor_key = no_replay_of_run;
    constexpr unsigned in_lab = leaves_maze | stops_drawing | sets_maze_aside;
    constexpr unsigned competing = needs_room | no_leading;
    constexpr unsigned hosting = needs_room | needs_host;
    constexpr unsigned jumping = no_replay | stops_drawing | no_chase;  // the round's rules decide
    constexpr unsigned replaying = no_round | needs_replay;

    // {{action, menu, section of the menu}, when it is allowed, handler}
    // clang-format off
    static constexpr ActionRow rows[]{
        {{new_maze, Menu::file, 1}, leaves_maze, [](Game& g) { g.generator_.new_maze(); }},
        {{open, Menu::file, 1}, leaves_maze, [](Game& g) { g.files_.choose_and_open(); }},
        {{save, Menu::file, 2}, alone, [](Game& g) { g.files_.save(); }},
        {{save_as, Menu::file, 2}, alone, [](Game& g) { g.files_.save_as(); }},
        {{rename, Menu::file, 2}, alone, [](Game& g) { g.files_.rename(); }},
        {{export_as, Menu::file, 3}, alone, [](Game& g) { g.files_.export_as(); }},
        {{print, Menu::file, 3}, alone, [](Game& g) { g.printing_.print(); }},
        {{make_book, Menu::file, 3}, alone, [](Game& g) { g.printing_.make_book(); }},
        {{quit, Menu::file, 4}, ends_replay, nullptr},

        {{undo, Menu::edit, 1}, alone, [](Game& g) { g.undo(); }},
        {{redo, Menu::edit, 1}, alone, [](Game& g) { g.documents_.redo(); }},
        {{history, Menu::edit, 1}, alone, [](Game& g) { g.open_history(); }},
        {{paste, Menu::edit, 2}, alone, [](Game& g) { g.files_.paste(); }},
        {{edit_keys, Menu::edit, 3}, anytime, nullptr},
        {{preferences, Menu::edit, 3}, anytime, nullptr},

        {{world_map, Menu::play, 1}, leaves_maze, [](Game& g) { g.open_world_map(); }},
        {{restart, Menu::play, 1}, alone,
         [](Game& g) { g.feedback_.focus_maze(); g.play_.restart(); }},
        {{pause, Menu::play, 1}, no_round | stops_drawing,
         [](Game& g) { g.state_.replay ? g.replay_.toggle_pause() : g.run_clock_.toggle_pause(); }},
        {{solution, Menu::play, 1}, alone, [](Game& g) { g.play_.toggle_solution(); }},
        {{next_stride, Menu::play, 2}, no_replay,
         [](Game& g) { g.on(NextChoice{Setting::stride}); }},
        {{pass, Menu::play, 2}, walking, [](Game& g) { g.play_.toggle_pass(); }},
        {{undo_move, Menu::play, 2}, jumping,
         [](Game& g) { g.play_.undo_move(); }},
        {{swap_walker, Menu::play, 2}, no_replay | no_chase,
         [](Game& g) { g.steering_.swap_walker(); }},
        {{teleport, Menu::play, 3}, walking | no_chase,
         [](Game& g) { g.teleports_.choose_place(); }},
        {{last_junction, Menu::play, 3}, jumping,
         [](Game& g) { g.teleports_.to_last_junction(); }},
        {{bookmark, Menu::play, 3}, walking, [](Game& g) { g.teleports_.add_bookmark(); }},
        {{review, Menu::play, 3}, cursor_key | stops_drawing,
         [](Game& g) { g.toggle_review(); }},
        {{score, Menu::play, 4}, alone | needs_score, nullptr},
        {{records, Menu::play, 4}, no_round, [](Game& g) { g.open_records(); }},

        {{where, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.where(); }},
        {{where_goal, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.goal(); }},
        {{where_ball, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.ball(); }},
        {{where_pieces, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.pieces(); }},
        {{corridors, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.corridors(); }},
        {{untried, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.untried(); }},
        {{hint, Menu::ask, 1}, alone, [](Game& g) { g.queries_.hint(); }},
        {{status, Menu::ask, 1}, anytime, [](Game& g) { g.queries_.status(); }},
        {{sonar, Menu::ask, 2}, anytime, [](Game& g) { g.queries_.sonar(); }},
        {{beacon, Menu::ask, 2}, anytime, [](Game& g) { g.queries_.beacon(); }},
        {{repeat, Menu::ask, 3}, anytime, [](Game& g) { g.queries_.repeat(); }},
        {{log, Menu::ask, 3}, anytime, nullptr},

        {{draw, Menu::draw, 1}, alone, [](Game& g) { g.steering_.toggle_drawing(); }},
        {{pen_down, Menu::draw, 1}, drawing, [](Game& g) { g.editor_.toggle_pen(); }},
        {{next_tool, Menu::draw, 1}, drawing, [](Game& g) { g.on(NextChoice{Setting::tool}); }},
        {{place_start, Menu::draw, 2}, drawing,
         [](Game& g) { g.editor_.place_at_pen(Mover::start); }},
        {{place_goal, Menu::draw, 2}, drawing,
         [](Game& g) { g.editor_.place_at_pen(Mover::goal); }},
        {{toggle_goal, Menu::draw, 2}, drawing, [](Game& g) { g.editor_.toggle_goal_at_pen(); }},
        {{place_piece, Menu::draw, 2}, drawing, [](Game& g) { g.editor_.place_piece_at_pen(); }},
        {{next_piece, Menu::draw, 2}, drawing, [](Game& g) { g.on(NextChoice{Setting::piece}); }},
        {{next_mark, Menu::draw, 2}, drawing,
         [](Game& g) { g.on(NextChoice{Setting::piece_mark}); }},
        {{solid_sheet, Menu::draw, 3}, alone, [](Game& g) { g.generator_.blank(false); }},
        {{open_sheet, Menu::draw, 3}, alone, [](Game& g) { g.generator_.blank(true); }},
        {{fill_in, Menu::draw, 3}, alone, [](Game& g) { g.generator_.fill_in(); }},
        {{outline_from_text, Menu::draw, 4}, alone,
         [](Game& g) { g.generator_.outline_from_text(); }},
        {{outline_from_picture, Menu::draw, 4}, alone,
         [](Game& g) { g.generator_.outline_from_picture(); }},
        {{clear_outline, Menu::draw, 4}, alone, [](Game& g) { g.generator_.clear_outline(); }},

        {{first_person, Menu::view, 1}, anytime,
         [](Game& g) { g.steering_.toggle_first_person(); }},
        {{analyse, Menu::view, 1}, no_round, [](Game& g) { g.queries_.analyse(); }},
        {{zoom_in, Menu::view, 2}, anytime, [](Game& g) { g.zoom(zoom_in); }},
        {{zoom_out, Menu::view, 2}, anytime, [](Game& g) { g.zoom(zoom_out); }},
        {{fit, Menu::view, 2}, anytime, [](Game& g) { g.zoom(fit); }},
        {{picture_and_music, Menu::view, 3}, anytime, nullptr},
        {{mute, Menu::view, 3}, anytime, [](Game& g) { g.media_.toggle_mute(); }},
        {{voice, Menu::view, 3}, in_dialogs, [](Game& g) { g.toggle_voice(); }},
        {{switch_pane, Menu::view, 4}, anytime, [](Game& g) { g.switch_pane(); }},
        {{console, Menu::view, 4}, anytime, [](Game& g) { g.settings_.toggle(Setting::console); }},

        {{host, Menu::online, 1}, alone | no_connection,
         [](Game& g) { g.room_entry_.host(); g.leave_level_for_room(); }},
        {{join, Menu::online, 1}, alone | no_connection, [](Game& g) { g.room_entry_.join(); }},
        {{ready, Menu::online, 2}, competing, [](Game& g) { g.rounds_.toggle_ready(); }},
        {{challenge, Menu::online, 2}, competing, [](Game& g) { g.rounds_.challenge(); }},
        {{rivals, Menu::online, 2}, needs_room, [](Game& g) { g.rounds_.say_room(); }},
        {{spell_code, Menu::online, 2}, needs_room, [](Game& g) { g.rounds_.spell_code(); }},
        {{give_up, Menu::online, 2}, competing, [](Game& g) { g.rounds_.give_up(); }},
        {{leave, Menu::online, 2}, needs_connection, [](Game& g) { g.room_.leave(); }},
        {{gallery, Menu::online, 3}, alone, [](Game& g) { g.gallery_.open(); }},
        {{publish, Menu::online, 3}, alone, [](Game& g) { g.gallery_.publish(); }},
        {{share_code, Menu::online, 4}, alone, [](Game& g) { g.sharing_.show_code(); }},
        {{enter_code, Menu::online, 4}, alone, [](Game& g) { g.sharing_.enter_code(); }},
        {{send_challenge, Menu::online, 4}, alone | needs_finish,
         [](Game& g) { g.sharing_.send_challenge(); }},

        {{start_round, Menu::host, 1}, hosting, [](Game& g) { g.rounds_.start_round(); }},
        {{send_level, Menu::host, 1}, hosting | no_round, [](Game& g) { g.rounds_.send_level(); }},
        {{stop_round, Menu::host, 1}, hosting | needs_round,
         [](Game& g) { g.rounds_.stop_round(); }},
        {{room_rules, Menu::host, 1}, hosting, nullptr},
        {{lock_room, Menu::host, 2}, hosting | in_dialogs, [](Game& g) { g.class_.toggle_lock(); }},
        {{friendly_names, Menu::host, 2}, hosting | in_dialogs,
         [](Game& g) { g.class_.toggle_friendly_names(); }},
        {{rename_guest, Menu::host, 2}, hosting, [](Game& g) { g.class_.rename_guest(); }},
        {{remove_guest, Menu::host, 2}, hosting, [](Game& g) { g.class_.remove_guest(); }},
        {{projector, Menu::host, 3}, hosting, [](Game& g) { g.class_.toggle_projector_view(); }},
        {{save_results, Menu::host, 3}, anytime, [](Game& g) { g.class_.save_results(); }},
        {{clear_points, Menu::host, 3}, hosting, [](Game& g) { g.class_.clear_points(); }},

        {{watch_generator, Menu::lab, 1}, in_lab, [](Game& g) { g.lab_.watch_generator(); }},
        {{watch_solver, Menu::lab, 1}, in_lab, [](Game& g) { g.lab_.watch_solver(); }},
        {{compare_solvers, Menu::lab, 1}, in_lab, [](Game& g) { g.lab_.compare_solvers(); }},
        {{run_program, Menu::lab, 2}, in_lab, [](Game& g) { g.lab_.run_program(); }},
        {{race_program, Menu::lab, 2}, leaves_maze, [](Game& g) { g.lab_.race_program(); }},
        {{replay_run, Menu::lab, 2}, in_lab, [](Game& g) { g.replay_run(); }},

        {{explain, Menu::help, 1}, anytime, nullptr},
        {{key_help, Menu::help, 1}, anytime, [](Game& g) { g.key_help_.toggle(); }},
        {{manual, Menu::help, 1}, anytime, nullptr},
        {{tutorial, Menu::help, 1}, leaves_maze, [](Game& g) { g.tutorial_.begin(); }},
        {{learn_sounds, Menu::help, 1}, anytime, nullptr},
        {{about, Menu::help, 2}, anytime, nullptr},

        // These are in no menu.
        {{up}, cursor_key, [](Game& g) { g.steering_.arrow(0); }},
        {{right}, cursor_key, [](Game& g) { g.steering_.arrow(90); }},
        {{down}, cursor_key, [](Game& g) { g.steering_.arrow(180); }},
        {{left}, cursor_key, [](Game& g) { g.steering_.arrow(270); }},
        {{up_right}, cursor_key, [](Game& g) { g.steering_.slant(Direction::up_right); }},
        {{down_right}, cursor_key, [](Game& g) { g.steering_.slant(Direction::down_right); }},
        {{down_left}, cursor_key, [](Game& g) { g.steering_.slant(Direction::down_left); }},
        {{up_left}, cursor_key, [](Game& g) { g.steering_.slant(Direction::up_left); }},
        {{dash_up}, no_replay, [](Game& g) { g.steering_.arrow(0, Stride::dash); }},
        {{dash_right}, no_replay, [](Game& g) { g.steering_.arrow(90, Stride::dash); }},
        {{dash_down}, no_replay, [](Game& g) { g.steering_.arrow(180, Stride::dash); }},
        {{dash_left}, no_replay, [](Game& g) { g.steering_.arrow(270, Stride::dash); }},
        {{drift_up}, no_replay, [](Game& g) { g.steering_.arrow(0, Stride::drift); }},
        {{drift_right}, no_replay, [](Game& g) { g.steering_.arrow(90, Stride::drift); }},
        {{drift_down}, no_replay, [](Game& g) { g.steering_.arrow(180, Stride::drift); }},
        {{drift_left}, no_replay, [](Game& g) { g.steering_.arrow(270, Stride::drift); }},
        {{stairs_up}, cursor_key, [](Game& g) { g.steering_.go(Direction::stairs_up); }},
        {{stairs_down}, cursor_key, [](Game& g) { g.steering_.go(Direction::stairs_down); }},
        {{confirm}, no_replay, [](Game& g) { g.confirm(); }},
        {{escape}, cursor_key, [](Game& g) { if (!g.steering_.back_out()) g.tutorial_.end(); }},
        {{first_switch}, anytime, [](Game& g) { g.press_switch(first_switch); }},
        {{second_switch}, anytime, [](Game& g) { g.press_switch(second_switch); }},
        {{partner_up}, no_replay, [](Game& g) { g.steering_.partner_arrow(0); }},
        {{partner_right}, no_replay, [](Game& g) { g.steering_.partner_arrow(90); }},
        {{partner_down}, no_replay, [](Game& g) { g.steering_.partner_arrow(180); }},
        {{partner_left}, no_replay, [](Game& g) { g.steering_.partner_arrow(270); }},
        {{next}, leaves_maze | needs_finish, [](Game& g) { g.next_maze(); }},
        {{new_player}, in_dialogs, [](Game& g) { g.adventure_.add_player(); }},
        {{rename_player}, in_dialogs, [](Game& g) { g.adventure_.rename_player(); }},
        {{small_maze}, leaves_maze, [](Game& g) { g.generator_.choose_size(small_across); }},
        {{medium_maze}, leaves_maze, [](Game& g) { g.generator_.choose_size(medium_across); }},
        {{large_maze}, leaves_maze, [](Game& g) { g.generator_.choose_size(large_across); }},
        {{replay_back}, replaying, [](Game& g) { g.replay_.step(false); }},
        {{replay_forward}, replaying, [](Game& g) { g.replay_.step(true); }},
        {{replay_slower}, replaying, [](Game& g) { g.replay_.change_speed(false); }},
        {{replay_faster}, replaying, [](Game& g) { g.replay_.change_speed(true); }},
        {{replay_skip}, replaying, [](Game& g) { g.replay_.skip_to_end(); }},
        {{end_replay}, replaying, [](Game& g) { g.replay_.return_to_maze(); }},
        {{accept_challenge}, needs_room, [](Game& g) { g.rounds_.answer_challenge(true); }},
        {{decline_challenge}, needs_room, [](Game& g) { g.rounds_.answer_challenge(false); }},
        {{choose_picture}, in_dialogs, [](Game& g) { g.media_.choose_picture(); }},
        {{remove_picture}, in_dialogs, [](Game& g) { g.media_.remove_picture(); }},
        {{choose_music}, in_dialogs, [](Game& g) { g.media_.choose_music(); }},
        {{fix_contrast}, alone, [](Game& g) { g.settings_.fix_contrast(); }},
        {{test_speech}, anytime, [](Game& g) { g.feedback_.say(tr("Speech is working.")); }},
        {{end_tutorial}, alone, [](Game& g) { g.feedback_.focus_maze(); g.tutorial_.end(); }},
    };
    // clang-format on
    constexpr auto has_one_row = [](const ActionSpec& spec) {
        return std::ranges::count(rows, spec.id, action_of) == 1;
    };
    static_assert(std::ranges::all_of(all_actions(), has_one_row), "every action needs one row");
    return rows;
}

const Game::ActionRow& Game::row_of(Action action) {
    return *std::ranges::find(action_table(), action, action_of);
}

}  // namespace smartmaze
