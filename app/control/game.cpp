#include "app/control/game.hpp"

#include "app/control/choices.hpp"
#include "view/narration/labels.hpp"
#include "view/narration/notice.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/results.hpp"
#include "view/narration/status_line.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

namespace {

/// Replaying decides for itself about actions.
bool concerns_the_maze(const Intent& intent) {
    if (const auto* const change = std::get_if<SetSetting>(&intent)) {
        const Setting setting = change->setting;
        return shapes_the_grid(setting) || is_in_recipe(setting) || setting == Setting::mode ||
               setting == Setting::pursuit;
    }
    return std::holds_alternative<Go>(intent) || std::holds_alternative<TypeSeed>(intent) ||
           std::holds_alternative<SetMover>(intent) || std::holds_alternative<Place>(intent) ||
           std::holds_alternative<OpenFile>(intent);
}

}  // namespace

State first_state() {
    const auto grid = Grid::make(Shape::square, spec_of(Setting::columns).initial,
                                 spec_of(Setting::rows).initial);
    return State{Document{generate(Maze{*grid}, {})}};
}

Game::Game(State& state, Presenter& presenter, const std::string& data_folder, const Clocks& clocks)
    : state_{state},
      presenter_{presenter},
      desk_{state, presenter, clocks},
      tuning_{desk_, data_folder},
      meeting_{desk_, data_folder},
      records_{data_folder},
      autosaving_{desk_, data_folder} {}

void Game::start(const std::optional<std::string>& file) {
    respond([&] {
        tuning_.report_loading();
        judging_.load();
        decorating_.load();

        const bool is_restored = autosaving_.restore();
        if (!file || !filing_.open(*file)) {
            if (!is_restored) making_.first_maze();
            greet();
        }
        if (!is_restored) state_.history = {};
        if (state_.history.size() > 0) desk_.say(tr("Earlier mazes are in Edit, History."));
        tutorial_.offer();
        scanner_.prompt();
    });
}

void Game::greet() {
    const Narrator narrator = state_.narrator();
    const Run& run = state_.run();
    if (run.begun() || state_.document.has_unsaved_drawing()) desk_.say(tr("Welcome back."));

    desk_.say(sentences({introduce(state_.document), run.begun() ? narrator.position(state_.focus())
                                                                 : briefing(run.course())}));
    desk_.say(run.over() ? way_on(state_) : narrator.open_ways(state_.focus()));
}

void Game::handle(const Intent& intent) {
    // Work is reading the state. What arrives meanwhile is a field losing the focus to its dialog.
    if (desk_.working()) return;
    respond([&] {
        if (concerns_the_maze(intent)) {
            if (!std::holds_alternative<Go>(intent) && contesting_.forbids_change()) return;
            replaying_.end();
        }
        std::visit([this](const auto& kind) { on(kind); }, intent);
    });
}

void Game::wake() {
    missed_wake_ = depth_ > 0;
    if (missed_wake_) return following_.listen();

    respond(
        [&] {
            if (!desk_.reply().text.empty()) autosaving_.touch();  // time may have ended the run
            autosaving_.tick();
            browsing_.tick();
            scanner_.tick();
        },
        false);
}

void Game::interrupt() {
    pacing_.interrupt();
    if (!desk_.working()) autosaving_.hurry();
}

bool Game::may_quit() {
    if (desk_.working()) return false;

    bool may = false;
    respond([&] {
        replaying_.end();
        judging_.load();
        may = (autosaving_.flush() || filing_.may_lose_work()) && meeting_.leave();
    });
    return may;
}

void Game::respond(const std::function<void()>& deed, bool is_players_doing) {
    constexpr std::size_t longest_log = 500;

    ++depth_;
    last_action_.reset();
    pacing_.advance();
    replaying_.advance();
    if (!is_players_doing) following_.advance();
    const bool is_logged = is_players_doing || !desk_.reply().text.empty();
    deed();
    settle();
    if (is_players_doing) autosaving_.touch();
    --depth_;

    const Reply reply = desk_.take_reply();
    if (is_logged && !reply.text.empty() && last_action_ != Action::repeat) {
        state_.log.push_back(reply.text);
        if (state_.log.size() > longest_log) state_.log.pop_front();
    }

    presenter_.refresh();
    if (!reply.text.empty() || !reply.sounds.empty()) presenter_.present(reply);
    schedule();
}

void Game::settle() {
    pacing_.settle();
    judging_.settle();
    browsing_.settle();
    drawing_.settle();
    helm_.settle();
    tutorial_.settle(last_action_, desk_.has_played(Cue::bump));
    scanner_.settle();
    tuning_.settle();

    state_.notice = notice_of_run(state_);
    if (state_.notice.kind == Notice::Kind::none) state_.notice = tutorial_.notice();
}

void Game::schedule() {
    const auto delay =
        earliest({pacing_.delay(), replaying_.delay(), autosaving_.delay(), drawing_.delay(),
                  scanner_.delay(), following_.delay(), browsing_.delay(),
                  missed_wake_ ? std::optional{Millis{0}} : std::nullopt});
    presenter_.wake_in(delay ? std::optional{std::max(*delay, Millis{1})} : std::nullopt);
}

void Game::on(KeyPress press) {
    // Every press counts as the latest, so that a key held down never gets through again.
    const Millis guard{state_.settings.get(Setting::repeat_guard_tenths) * 100};
    const auto before = std::exchange(last_press_, std::pair{press.action, desk_.clock()});
    if (before && before->first == press.action && desk_.clock() - before->second < guard) return;
    on(press.action);
}

void Game::on(const SetSetting& change) {
    if (shapes_the_grid(change.setting)) return making_.reshape(change.setting, change.value);
    if (is_in_recipe(change.setting)) return making_.change_recipe(change.setting, change.value);
    if (change.setting == Setting::mode) return choose_mode(static_cast<Mode>(change.value));
    if (is_rule_of_room(change.setting) && !contesting_.change_rule(change.setting, change.value))
        return;
    if (!tuning_.set(change.setting, change.value)) return;

    if (change.setting == Setting::tool) drawing_.end_stroke();
    if (change.setting == Setting::pursuit && state_.run().pursuer() && state_.run().begun())
        desk_.say(tr("It applies from the next try."));
    if (change.setting == Setting::music) decorating_.load();
}

void Game::on(NextChoice next) {
    const auto choices = choices_of(next.setting);
    const auto index = (static_cast<std::size_t>(state_.value(next.setting)) + 1) % choices.size();
    desk_.say(tr("{0}: {1}.", label_of(next.setting).name, choices[index]));

    // The switches offer no kinds, so one that cannot make a circle must not hold them up there.
    if (next.setting == Setting::shape) making_.give_way_to(static_cast<Shape>(index));
    on(SetSetting{next.setting, static_cast<std::int64_t>(index)});
}

void Game::choose_mode(Mode mode) {
    if (mode == Mode::journey) judging_.load();
    if (making_.can_keep_maze_in(mode)) return playing_.restart({mode});
    making_.begin(mode);
}

void Game::open_records() {
    judging_.load();
    if (const auto which = presenter_.ask_past_run()) on(*which);
}

void Game::on(Revisit which) {
    autosaving_.hurry();
    replaying_.revisit(which);
}

void Game::on(const Click& click) {
    if (state_.replay) return;
    if (state_.drawing()) return drawing_.click(click);
    playing_.click(click);
}

void Game::on(ReturnToMaze) {
    presenter_.focus_maze();
    desk_.say(state_.drawing() ? pen_status(state_) : as_sentence(tr("Maze")));
    desk_.say(state_.narrator().open_ways(state_.focus()));
    if (state_.notice.kind == Notice::Kind::lesson) desk_.say(state_.notice.text);
    scanner_.prompt();
}

void Game::enter_mode_for(Action action) {
    using enum Action;
    constexpr std::array of_draw{pen_down, next_tool, place_start, place_goal, toggle_goal};
    constexpr std::array of_play{pass, undo_move, pause, teleport, last_junction, bookmark, review};

    if (!state_.drawing() && std::ranges::count(of_draw, action) > 0) helm_.set_mover(Mover::pen);
    if (state_.drawing() && std::ranges::count(of_play, action) > 0) helm_.set_mover(Mover::start);
}

void Game::confirm() {
    if (state_.drawing()) return drawing_.toggle_pen();
    if (state_.cursor) return playing_.teleport(*state_.cursor);
    if (state_.run().over() && !state_.party)
        return state_.run().finished() ? making_.new_maze() : playing_.restart();
    desk_.say(state_.narrator().open_ways(state_.focus()));
}

}  // namespace smartmaze
