#include "app/control/game.hpp"

#include "view/text/adventure_text.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"

namespace smartmaze {

GameState initial_state() {
    return GameState{Document{generate(Maze{grid_from(Settings{}).value()}, {})}};
}

Game::Game(GameState& state, Presenter& presenter, std::string data_folder, Clocks clocks)
    : state_{state}, ui_{presenter}, folder_{std::move(data_folder)}, clocks_{std::move(clocks)} {}

void Game::start(const std::optional<std::string>& file) {
    respond([&] {
        settings_.report_load_error();
        scores_.load();
        media_.load();

        const bool is_restored = autosave_.restore();
        run_clock_.pause();
        const bool is_first_launch = !state_.settings().get<bool>(Setting::tutorial_offered);
        if (is_first_launch && !is_restored && !file) {
            adventure_.welcome();
        } else if (!file || !files_.open(*file)) {
            if (!is_restored) generator_.first_maze();
            greet();
        }
        if (!is_restored) documents_.clear_history();
        if (state_.documents.history.size() > 0)
            feedback_.say(tr("Earlier mazes are in Edit, History."));
        if (is_first_launch) settings_.offer_voice();
        room_.resume();
        tutorial_.offer();
        scanner_.prompt();
    });
}

void Game::greet() {
    const Narrator narrator = narrator_for(state_);
    const Run& run = state_.run();
    if (run.begun() || state_.document().has_unsaved_drawing()) feedback_.say(tr("Welcome back."));
    if (state_.level()) {
        feedback_.say(describe_mode(run.setup()));
        feedback_.say(run.begun() ? narrator.position(state_.focus()) : introduce_level(state_));
    } else {
        feedback_.say(describe_document(state_.document()));
        feedback_.say(run.begun() ? narrator.position(state_.focus()) : describe_mode(run.setup()));
    }
    feedback_.say(run.over() ? next_step_text(state_) : narrator.open_ways(state_.focus()));
}

void Game::handle(const Intent& intent) {
    const unsigned conditions = conditions_of(intent);
    // While a task runs, another thread is reading the state.
    if (!tasks_.is_busy() && (depth_ == 0 || (conditions & in_dialogs) != 0))
        return respond([&] { dispatch(intent); });
    if ((conditions & after_dialogs) != 0) deferred_ = {intent, state_.revision()};
}

void Game::wake() {
    // A room's updates can replace the maze or close the room, so they wait until no dialog is
    // open.
    if (room_updates_.poll() && !tasks_.is_busy()) ui_.dismiss_dialogs();
    missed_wake_ = depth_ > 0;
    if (missed_wake_) return;

    // What was typed for one maze is not applied to another.
    if (const auto deferred = std::exchange(deferred_, {});
        deferred && deferred->second == state_.revision())
        handle(deferred->first);

    const auto tick = [&] {
        if (!feedback_.reply().text.empty()) autosave_.schedule();  // time may have ended the run
        autosave_.tick();
        gallery_.tick();
        scanner_.tick();
    };
    respond(tick, false);
}

void Game::on_dialog_opening() {
    run_clock_.pause_if_threatened();
    if (!tasks_.is_busy()) autosave_.save_if_scheduled();
}

bool Game::may_quit() {
    if (depth_ > 0) return false;
    bool may = false;
    respond([&] {
        replay_.end();
        scores_.load();
        may = (autosave_.flush() || files_.confirm_losing_work()) && room_.quit();
    });
    return may;
}

bool Game::may_end_session() {
    bool may = false;
    attempt([&] { may = autosave_.flush_without_dialog(); });
    if (!may && depth_ == 0 && !state_.replay) respond([&] { may = files_.confirm_losing_work(); });
    return may;
}

void Game::end_session() {
    attempt([&] { autosave_.flush_without_dialog(); });
    room_.close(true);
}

void Game::respond(const std::function<void()>& change, bool is_by_player) {
    constexpr std::size_t longest_log = 500;
    ++depth_;
    last_action_.reset();
    attempt([&] {
        run_clock_.advance();
        replay_.advance();
        if (!is_by_player) room_updates_.advance();
    });
    const bool is_logged = is_by_player || !feedback_.reply().text.empty();

    attempt(change);
    update_controllers();
    if (is_by_player) autosave_.schedule();
    --depth_;

    const Reply reply = feedback_.take_reply();
    auto& log = state_.messages.log;
    for (const std::string& name : room_updates_.take_withdrawn_names())
        std::erase_if(log, [&](const std::string& line) { return line.find(name) != line.npos; });
    if (is_logged && !reply.text.empty() && last_action_ != Action::repeat)
        log.push_back(reply.text);
    if (log.size() > longest_log) log.pop_front();
    schedule_wake();
    ui_.play(reply.sounds);
    ui_.refresh();
    if (reply != Reply{}) ui_.present(reply);
}

void Game::attempt(const std::function<void()>& step) {
    try {
        step();
    } catch (const std::exception& thrown) {
        feedback_.say(explain(error_from(thrown)));
    }
}

void Game::update_controllers() {
    attempt([&] { play_.update(); });
    attempt([&] { run_clock_.update(); });
    attempt([&] { scores_.update(); });
    attempt([&] { gallery_.update(); });
    attempt([&] { class_.update(); });
    attempt([&] { editor_.update(); });
    attempt([&] { steering_.update(); });
    attempt([&] { tutorial_.update(last_action_); });
    attempt([&] { scanner_.update(); });
    attempt([&] { settings_.update(); });

    const BannerText banner = banner_of_run(state_);
    state_.messages.banner = banner.kind == BannerText::Kind::none ? tutorial_.banner() : banner;
}

void Game::schedule_wake() {
    const auto delay =
        earliest({run_clock_.delay(), replay_.delay(), autosave_.delay(), editor_.delay(),
                  scanner_.delay(), room_updates_.delay(), gallery_.delay(),
                  missed_wake_ || deferred_ ? std::optional{Millis{0}} : std::nullopt});
    ui_.wake_in(delay ? std::optional{std::max(*delay, Millis{1})} : std::nullopt);
}

}  // namespace smartmaze
