#include "app/control/game.hpp"

#include "app/control/document/maze_options.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

/// Replaying decides for itself about actions.
bool concerns_the_maze(const Intent& intent) {
    if (const auto* const change = std::get_if<SetSetting>(&intent)) {
        const Setting setting = change->setting;
        return shapes_the_grid(setting) || is_in_recipe(setting) || setting == Setting::mode ||
               setting == Setting::pursuer_speed;
    }
    return std::holds_alternative<Go>(intent) || std::holds_alternative<TypeSeed>(intent) ||
           std::holds_alternative<SetMover>(intent) || std::holds_alternative<Place>(intent) ||
           std::holds_alternative<OpenFile>(intent);
}

}  // namespace

GameState initial_state() {
    const auto grid = Grid::make(Shape::square, spec_of(Setting::columns).initial,
                                 spec_of(Setting::rows).initial);
    return GameState{Document{generate(Maze{*grid}, {})}};
}

Game::Game(GameState& state, Presenter& presenter, const std::string& data_folder,
           const Clocks& clocks)
    : state_{state},
      presenter_{presenter},
      context_{state, presenter, clocks},
      settings_{context_, data_folder},
      room_{context_, data_folder},
      records_{data_folder},
      autosave_{context_, data_folder} {}

void Game::start(const std::optional<std::string>& file) {
    respond([&] {
        settings_.report_loading();
        scores_.load();
        media_.load();

        const bool is_restored = autosave_.restore();
        if (!file || !files_.open(*file)) {
            if (!is_restored) generator_.first_maze();
            greet();
        }
        if (!is_restored) state_.history = {};
        if (state_.history.size() > 0) context_.say(tr("Earlier mazes are in Edit, History."));
        tutorial_.offer();
        scanner_.prompt();
    });
}

void Game::greet() {
    const Narrator narrator = state_.narrator();
    const Run& run = state_.run();
    if (run.begun() || state_.document.has_unsaved_drawing()) context_.say(tr("Welcome back."));

    context_.say(
        sentences({describe_document(state_.document),
                   run.begun() ? narrator.position(state_.focus()) : describe_mode(run.setup())}));
    context_.say(run.over() ? next_step_text(state_) : narrator.open_ways(state_.focus()));
}

void Game::handle(const Intent& intent) {
    // Work is reading the state. What arrives meanwhile is a field losing the focus to its dialog.
    if (context_.working()) return;
    respond([&] {
        if (concerns_the_maze(intent)) {
            if (!std::holds_alternative<Go>(intent) && rounds_.forbids_change()) return;
            replay_.end();
        }
        std::visit([this](const auto& kind) { on(kind); }, intent);
    });
}

void Game::wake() {
    missed_wake_ = depth_ > 0;
    if (missed_wake_) return room_updates_.poll();

    respond(
        [&] {
            if (!context_.reply().text.empty()) autosave_.touch();  // time may have ended the run
            autosave_.tick();
            gallery_.tick();
            scanner_.tick();
        },
        false);
}

void Game::interrupt() {
    run_clock_.interrupt();
    if (!context_.working()) autosave_.hurry();
}

bool Game::may_quit() {
    if (context_.working()) return false;

    bool may = false;
    respond([&] {
        replay_.end();
        scores_.load();
        may = (autosave_.flush() || files_.may_lose_work()) && room_.leave();
    });
    return may;
}

void Game::respond(const std::function<void()>& kind, bool is_players_doing) {
    constexpr std::size_t longest_log = 500;

    ++depth_;
    last_action_.reset();
    run_clock_.advance();
    replay_.advance();
    if (!is_players_doing) room_updates_.advance();
    const bool is_logged = is_players_doing || !context_.reply().text.empty();
    kind();
    update();
    if (is_players_doing) autosave_.touch();
    --depth_;

    const Reply reply = context_.take_reply();
    if (is_logged && !reply.text.empty() && last_action_ != Action::repeat) {
        state_.log.push_back(reply.text);
        if (state_.log.size() > longest_log) state_.log.pop_front();
    }

    presenter_.refresh();
    if (!reply.text.empty() || !reply.sounds.empty()) presenter_.present(reply);
    schedule();
}

void Game::update() {
    run_clock_.update();
    scores_.update();
    gallery_.update();
    editor_.update();
    steering_.update();
    tutorial_.update(last_action_, context_.has_played(Cue::bump));
    scanner_.update();
    settings_.update();

    state_.banner = banner_of_run(state_);
    if (state_.banner.kind == BannerText::Kind::none) state_.banner = tutorial_.banner();
}

void Game::schedule() {
    const auto delay =
        earliest({run_clock_.delay(), replay_.delay(), autosave_.delay(), editor_.delay(),
                  scanner_.delay(), room_updates_.delay(), gallery_.delay(),
                  missed_wake_ ? std::optional{Millis{0}} : std::nullopt});
    presenter_.wake_in(delay ? std::optional{std::max(*delay, Millis{1})} : std::nullopt);
}

void Game::on(KeyPress press) {
    // Every press counts as the latest, so that a key held down never gets through again.
    const Millis guard{state_.settings.get(Setting::repeat_guard_tenths) * 100};
    const auto before = std::exchange(last_press_, std::pair{press.action, context_.clock()});
    if (before && before->first == press.action && context_.clock() - before->second < guard)
        return;
    on(press.action);
}

void Game::on(const SetSetting& change) {
    if (shapes_the_grid(change.setting)) return generator_.reshape(change.setting, change.value);
    if (is_in_recipe(change.setting)) return generator_.change_recipe(change.setting, change.value);
    if (change.setting == Setting::mode) return choose_mode(static_cast<Mode>(change.value));
    if (is_rule_of_room(change.setting) && !rounds_.change_rule(change.setting, change.value))
        return;
    if (!settings_.set(change.setting, change.value)) return;

    if (change.setting == Setting::tool) editor_.end_stroke();
    if (change.setting == Setting::pursuer_speed && state_.run().pursuer() && state_.run().begun())
        context_.say(tr("It applies from the next try."));
    if (change.setting == Setting::music) media_.load();
}

void Game::on(NextChoice next) {
    const auto choices = choices_of(next.setting);
    const auto index = (static_cast<std::size_t>(state_.value(next.setting)) + 1) % choices.size();
    context_.say(tr("{0}: {1}.", label_of(next.setting).name, choices[index]));

    // The switches offer no kinds, so one that cannot make a circle must not hold them up there.
    if (next.setting == Setting::shape) generator_.give_way_to(static_cast<Shape>(index));
    on(SetSetting{next.setting, static_cast<std::int64_t>(index)});
}

void Game::choose_mode(Mode mode) {
    if (mode == Mode::journey) scores_.load();
    if (generator_.can_keep_maze_in(mode)) return play_.restart({mode});
    generator_.begin(mode);
}

void Game::open_records() {
    scores_.load();
    if (const auto which = presenter_.ask_past_run()) on(*which);
}

void Game::on(PastRunChoice which) {
    autosave_.hurry();
    replay_.revisit(which);
}

void Game::on(const Click& click) {
    if (state_.replay) return;
    if (state_.drawing()) return editor_.click(click);
    play_.click(click);
}

void Game::on(FocusMaze) {
    presenter_.focus_maze();
    context_.say(state_.drawing() ? pen_status(state_) : as_sentence(tr("Maze")));
    context_.say(state_.narrator().open_ways(state_.focus()));
    if (state_.banner.kind == BannerText::Kind::lesson) context_.say(state_.banner.text);
    scanner_.prompt();
}

void Game::enter_mode_for(Action action) {
    using enum Action;
    constexpr std::array of_draw{pen_down, next_tool, place_start, place_goal, toggle_goal};
    constexpr std::array of_play{pass, undo_move, pause, teleport, last_junction, bookmark, review};

    if (!state_.drawing() && std::ranges::count(of_draw, action) > 0)
        steering_.set_mover(Mover::pen);
    if (state_.drawing() && std::ranges::count(of_play, action) > 0)
        steering_.set_mover(Mover::start);
}

void Game::confirm() {
    if (state_.drawing()) return editor_.toggle_pen();
    if (state_.cursor) return play_.teleport(*state_.cursor);
    if (state_.run().over() && !state_.room_session)
        return state_.run().finished() ? generator_.new_maze() : play_.restart();
    context_.say(state_.narrator().open_ways(state_.focus()));
}

}  // namespace smartmaze
