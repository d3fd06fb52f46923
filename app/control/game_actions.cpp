// Which controller does each action.

#include "app/control/choices.hpp"
#include "app/control/game.hpp"
#include "app/control/workshop/undoing.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

void Game::on(Action action) {
    last_action_ = action;
    if (!is_for_a_room(action) && replaying_.take(action)) return;
    if (contesting_.take(action)) return;
    enter_mode_for(action);
    const Narrator narrator = state_.narrator();
    const Cell here = state_.focus();
    const bool is_fogged = state_.cursor && state_.run().is_fogged(here);

    switch (action) {
    case Action::up: return helm_.arrow(0, std::nullopt);
    case Action::right: return helm_.arrow(90, std::nullopt);
    case Action::down: return helm_.arrow(180, std::nullopt);
    case Action::left: return helm_.arrow(270, std::nullopt);
    case Action::dash_up: return helm_.arrow(0, Stride::dash);
    case Action::dash_right: return helm_.arrow(90, Stride::dash);
    case Action::dash_down: return helm_.arrow(180, Stride::dash);
    case Action::dash_left: return helm_.arrow(270, Stride::dash);
    case Action::drift_up: return helm_.arrow(0, Stride::drift);
    case Action::drift_right: return helm_.arrow(90, Stride::drift);
    case Action::drift_down: return helm_.arrow(180, Stride::drift);
    case Action::drift_left: return helm_.arrow(270, Stride::drift);
    case Action::stairs_up: return helm_.go(Direction::stairs_up, std::nullopt);
    case Action::stairs_down: return helm_.go(Direction::stairs_down, std::nullopt);
    case Action::first_person: return helm_.toggle_first_person();
    case Action::analyse: return asking_.analyse();
    case Action::next_stride: return on(NextChoice{Setting::stride});
    case Action::undo_move: return playing_.undo_move();
    case Action::pass: return playing_.ready_pass();
    case Action::swap_walker:
        return helm_.set_mover(state_.mover == Mover::start ? Mover::goal : Mover::start);
    case Action::confirm: return confirm();
    case Action::escape:
        if (!helm_.back_out()) tutorial_.end();
        return;
    case Action::first_switch:
    case Action::second_switch:
        if (const auto picked = scanner_.press(action)) {
            std::visit([this](const auto& kind) { on(kind); }, *picked);
        }
        return;

    case Action::where: return desk_.say(narrator.where(here));
    case Action::where_goal: return desk_.say(narrator.goal_from(here));
    case Action::where_ball: return asking_.ball();
    case Action::corridors: return desk_.say(is_fogged ? tr("Fog.") : narrator.corridors(here));
    case Action::untried: return desk_.say(is_fogged ? tr("Fog.") : narrator.untried(here));
    case Action::hint: return asking_.hint();
    case Action::status: return asking_.status();
    case Action::sonar: return is_fogged ? desk_.say(tr("Fog.")) : asking_.sonar();
    case Action::beacon: return desk_.play(beacon_for(state_));
    case Action::repeat: return desk_.say(state_.log.empty() ? "" : state_.log.back());

    case Action::new_maze: return making_.new_maze();
    case Action::small_maze: return making_.choose_size(small_across);
    case Action::medium_maze: return making_.choose_size(medium_across);
    case Action::large_maze: return making_.choose_size(large_across);
    case Action::restart: presenter_.focus_maze(); return playing_.restart();
    case Action::pause: return playing_.toggle_pause();
    case Action::solution: return playing_.toggle_solution();
    case Action::teleport: return playing_.choose_teleport();
    case Action::last_junction: return playing_.to_last_junction();
    case Action::bookmark: return playing_.add_bookmark();
    case Action::review: return helm_.toggle_review();
    case Action::score:
        return state_.score ? presenter_.perform(action)
                            : desk_.say(tr("Finish the maze to get a score."));
    case Action::records: return open_records();
    case Action::replay_back:
    case Action::replay_forward:
    case Action::replay_slower:
    case Action::replay_faster:
    case Action::end_replay: return desk_.say(tr("No replay is running."));

    case Action::draw: return helm_.set_mover(state_.drawing() ? Mover::start : Mover::pen);
    case Action::pen_down: return drawing_.toggle_pen();
    case Action::next_tool: return on(NextChoice{Setting::tool});
    case Action::place_start: return drawing_.place(Mover::start, state_.maze().grid.point(here));
    case Action::place_goal: return drawing_.place(Mover::goal, state_.maze().grid.point(here));
    case Action::toggle_goal: return drawing_.toggle_goal_at_pen();
    case Action::fill_in: return making_.fill_in();
    case Action::solid_sheet: return making_.blank(false);
    case Action::open_sheet: return making_.blank(true);
    case Action::outline_from_text: return making_.outline_from_text();
    case Action::outline_from_picture: return making_.outline_from_picture();
    case Action::clear_outline: return making_.clear_outline();
    case Action::rename: return filing_.rename();
    case Action::undo:
        return !state_.drawing() && state_.run().can_undo() ? playing_.undo_move()
                                                            : undo_change(desk_);
    case Action::redo: return redo_change(desk_);
    case Action::history: return choose_from_history(desk_);

    case Action::open: return filing_.choose_and_open();
    case Action::paste: return filing_.paste();
    case Action::save: filing_.save(); return;
    case Action::save_as: filing_.save_as(); return;
    case Action::export_as: return filing_.export_as();
    case Action::print:
        if (presenter_.print()) desk_.say(tr("Sent to the printer."));
        return;

    case Action::host: return meeting_.host();
    case Action::join: return meeting_.join();
    case Action::gallery: return browsing_.open();
    case Action::publish: return browsing_.publish();
    case Action::share_code: return sharing_.show_code();
    case Action::enter_code: return sharing_.enter_code();
    case Action::send_challenge: return sharing_.send_challenge();
    case Action::start_round:
    case Action::ready:
    case Action::challenge:
    case Action::accept_challenge:
    case Action::decline_challenge:
    case Action::rivals:
    case Action::give_up:
    case Action::stop_round:
    case Action::leave: return;  // Contesting has taken it

    case Action::choose_picture: return decorating_.choose_picture();
    case Action::remove_picture: return decorating_.remove_picture();
    case Action::choose_music: return decorating_.choose_music();
    case Action::mute: return decorating_.toggle_mute();
    case Action::fix_contrast: return tuning_.fix_contrast();
    case Action::test_speech: return desk_.say(tr("Speech is working."));
    case Action::tutorial: return tutorial_.begin();
    case Action::end_tutorial: presenter_.focus_maze(); return tutorial_.end();

    case Action::zoom_in:
    case Action::zoom_out:
    case Action::fit:
        tuning_.set(Setting::fit, action == Action::fit ? 1 : 0);
        desk_.say(as_sentence(label_of(action).name));
        [[fallthrough]];
    case Action::log:
    case Action::quit:
    case Action::switch_pane:
    case Action::atmosphere:
    case Action::preferences:
    case Action::edit_keys:
    case Action::explain:
    case Action::manual:
    case Action::about: return presenter_.perform(action);
    }
}

}  // namespace smartmaze
