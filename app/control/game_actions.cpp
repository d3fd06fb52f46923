// Which controller does each action.

#include "app/control/document/document_controller.hpp"
#include "app/control/document/maze_options.hpp"
#include "app/control/game.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void Game::on(Action action) {
    last_action_ = action;
    if (!is_for_a_room(action) && replay_.take(action)) return;
    if (rounds_.take(action)) return;
    enter_mode_for(action);
    const Narrator narrator = state_.narrator();
    const Cell here = state_.focus();
    const bool is_fogged = state_.cursor && state_.run().is_fogged(here);

    switch (action) {
    case Action::up: return steering_.arrow(0, std::nullopt);
    case Action::right: return steering_.arrow(90, std::nullopt);
    case Action::down: return steering_.arrow(180, std::nullopt);
    case Action::left: return steering_.arrow(270, std::nullopt);
    case Action::dash_up: return steering_.arrow(0, Stride::dash);
    case Action::dash_right: return steering_.arrow(90, Stride::dash);
    case Action::dash_down: return steering_.arrow(180, Stride::dash);
    case Action::dash_left: return steering_.arrow(270, Stride::dash);
    case Action::drift_up: return steering_.arrow(0, Stride::drift);
    case Action::drift_right: return steering_.arrow(90, Stride::drift);
    case Action::drift_down: return steering_.arrow(180, Stride::drift);
    case Action::drift_left: return steering_.arrow(270, Stride::drift);
    case Action::stairs_up: return steering_.go(Direction::stairs_up, std::nullopt);
    case Action::stairs_down: return steering_.go(Direction::stairs_down, std::nullopt);
    case Action::first_person: return steering_.toggle_first_person();
    case Action::analyse: return queries_.analyse();
    case Action::next_stride: return on(NextChoice{Setting::stride});
    case Action::undo_move: return play_.undo_move();
    case Action::pass: return play_.ready_pass();
    case Action::swap_walker:
        return steering_.set_mover(state_.mover == Mover::start ? Mover::goal : Mover::start);
    case Action::confirm: return confirm();
    case Action::escape:
        if (!steering_.back_out()) tutorial_.end();
        return;
    case Action::first_switch:
    case Action::second_switch:
        if (const auto picked = scanner_.press(action)) {
            std::visit([this](const auto& kind) { on(kind); }, *picked);
        }
        return;

    case Action::where: return context_.say(narrator.where(here));
    case Action::where_goal: return context_.say(narrator.goal_from(here));
    case Action::where_ball: return queries_.ball();
    case Action::corridors: return context_.say(is_fogged ? tr("Fog.") : narrator.corridors(here));
    case Action::untried: return context_.say(is_fogged ? tr("Fog.") : narrator.untried(here));
    case Action::hint: return queries_.hint();
    case Action::status: return queries_.status();
    case Action::sonar: return is_fogged ? context_.say(tr("Fog.")) : queries_.sonar();
    case Action::beacon: return context_.play(beacon_for(state_));
    case Action::repeat: return context_.say(state_.log.empty() ? "" : state_.log.back());

    case Action::new_maze: return generator_.new_maze();
    case Action::small_maze: return generator_.choose_size(small_across);
    case Action::medium_maze: return generator_.choose_size(medium_across);
    case Action::large_maze: return generator_.choose_size(large_across);
    case Action::restart: presenter_.focus_maze(); return play_.restart();
    case Action::pause: return play_.toggle_pause();
    case Action::solution: return play_.toggle_solution();
    case Action::teleport: return play_.choose_teleport();
    case Action::last_junction: return play_.to_last_junction();
    case Action::bookmark: return play_.add_bookmark();
    case Action::review: return steering_.toggle_review();
    case Action::score:
        return state_.score ? presenter_.perform(action)
                            : context_.say(tr("Finish the maze to get a score."));
    case Action::records: return open_records();
    case Action::replay_back:
    case Action::replay_forward:
    case Action::replay_slower:
    case Action::replay_faster:
    case Action::end_replay: return context_.say(tr("No replay is running."));

    case Action::draw: return steering_.set_mover(state_.drawing() ? Mover::start : Mover::pen);
    case Action::pen_down: return editor_.toggle_pen();
    case Action::next_tool: return on(NextChoice{Setting::tool});
    case Action::place_start: return editor_.place(Mover::start, state_.maze().grid.point(here));
    case Action::place_goal: return editor_.place(Mover::goal, state_.maze().grid.point(here));
    case Action::toggle_goal: return editor_.toggle_goal_at_pen();
    case Action::fill_in: return generator_.fill_in();
    case Action::solid_sheet: return generator_.blank(false);
    case Action::open_sheet: return generator_.blank(true);
    case Action::outline_from_text: return generator_.outline_from_text();
    case Action::outline_from_picture: return generator_.outline_from_picture();
    case Action::clear_outline: return generator_.clear_outline();
    case Action::rename: return files_.rename();
    case Action::undo:
        return !state_.drawing() && state_.run().can_undo() ? play_.undo_move()
                                                            : undo_change(context_);
    case Action::redo: return redo_change(context_);
    case Action::history: return choose_from_history(context_);

    case Action::open: return files_.choose_and_open();
    case Action::paste: return files_.paste();
    case Action::save: files_.save(); return;
    case Action::save_as: files_.save_as(); return;
    case Action::export_as: return files_.export_as();
    case Action::print:
        if (presenter_.print()) context_.say(tr("Sent to the printer."));
        return;

    case Action::host: return room_.host();
    case Action::join: return room_.join();
    case Action::gallery: return gallery_.open();
    case Action::publish: return gallery_.publish();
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

    case Action::choose_picture: return media_.choose_picture();
    case Action::remove_picture: return media_.remove_picture();
    case Action::choose_music: return media_.choose_music();
    case Action::mute: return media_.toggle_mute();
    case Action::fix_contrast: return settings_.fix_contrast();
    case Action::test_speech: return context_.say(tr("Speech is working."));
    case Action::tutorial: return tutorial_.begin();
    case Action::end_tutorial: presenter_.focus_maze(); return tutorial_.end();

    case Action::zoom_in:
    case Action::zoom_out:
    case Action::fit:
        settings_.set(Setting::fit, action == Action::fit ? 1 : 0);
        context_.say(as_sentence(label_of(action).name));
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
