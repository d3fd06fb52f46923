#include "app/control/game.hpp"

#include "view/narration/reports.hpp"
#include "view/narration/status_line.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

State first_state() {
    const auto grid = Grid::make(Shape::square, spec_of(Setting::columns).initial,
                                 spec_of(Setting::rows).initial);
    return State{Document{generate(Maze{*grid}, {})}};
}

Game::Game(State& state, Presenter& presenter, const std::string& data_folder, const Clock& clock)
    : state_{state},
      presenter_{presenter},
      desk_{state, presenter, clock},
      tuning_{desk_, data_folder} {}

void Game::start(const std::optional<std::string>& file) {
    respond([&] {
        tuning_.report_loading();
        if (file && filing_.open(*file)) {
            state_.history = {};
        } else {
            making_.first_maze();
            desk_.say(introduce(state_.document));
            desk_.say(state_.narrator().open_ways(state_.focus()));
        }
        tutorial_.offer();
        scanner_.prompt();
    });
}

void Game::handle(const Intent& intent) {
    // Work is reading the state. What arrives meanwhile is a field losing the focus to its dialog.
    if (desk_.working()) return;
    respond([&] { std::visit([this](const auto& kind) { on(kind); }, intent); });
}

void Game::wake() {
    if (depth_ == 0) respond([&] { scanner_.tick(); }, false);
}

bool Game::may_quit() {
    bool may = false;
    if (!desk_.working()) respond([&] { may = filing_.may_quit(); });
    return may;
}

void Game::respond(const std::function<void()>& deed, bool is_logged) {
    constexpr std::size_t longest_log = 500;
    ++depth_;
    state_.document.run.elapsed = desk_.stopwatch.read();
    last_action_.reset();
    deed();
    settle();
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
    playing_.settle();
    drawing_.settle();
    helm_.settle();
    tutorial_.settle(last_action_, desk_.has_played(Cue::bump));
    scanner_.settle();
    tuning_.settle();

    state_.notice = tutorial_.notice();
    if (state_.score && !state_.drawing()) {
        const bool with_time = state_.settings.get<bool>(Setting::show_timer);
        state_.notice = {Notice::Kind::result,
                         sentences({tr("Well done!"), describe_result(*state_.score, with_time)})};
    }
}

void Game::schedule() {
    using namespace std::chrono_literals;
    std::vector<Millis> delays;
    if (desk_.stopwatch.running() && state_.settings.get<bool>(Setting::show_timer)) {
        delays.emplace_back(1s - desk_.stopwatch.read() % 1s);
    }
    if (state_.drawing() && drawing_.surveying()) delays.push_back(50ms);
    if (const auto due = scanner_.due()) delays.push_back(std::max(1ms, *due - desk_.clock()));
    presenter_.wake_in(delays.empty() ? std::nullopt : std::optional{std::ranges::min(delays)});
}

void Game::on(KeyPress press) {
    // Every press counts as the latest, so that a key held down never gets through again.
    const Millis guard{state_.settings.get(Setting::repeat_guard_tenths) * 100};
    const auto before = std::exchange(last_press_, std::pair{press.action, desk_.clock()});
    if (before && before->first == press.action && desk_.clock() - before->second < guard) return;
    on(press.action);
}

void Game::on(const SetSetting& change) {
    const Grid& grid = state_.maze().grid;
    if (change.setting == Setting::columns) return making_.resize(change.value, grid.height());
    if (change.setting == Setting::rows) return making_.resize(grid.width(), change.value);

    if (!tuning_.set(change.setting, change.value)) return;
    if (change.setting == Setting::algorithm) making_.remake();
    if (change.setting == Setting::tool) drawing_.end_stroke();
}

void Game::on(const Click& click) {
    if (state_.drawing()) return drawing_.click(click);
    playing_.click(click.cell);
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
    constexpr std::array of_play{pass, pause, teleport, last_junction, bookmark, review};

    if (!state_.drawing() && std::ranges::count(of_draw, action) > 0) helm_.set_mover(Mover::pen);
    if (state_.drawing() && std::ranges::count(of_play, action) > 0) helm_.set_mover(Mover::start);
}

void Game::confirm() {
    if (state_.drawing()) return drawing_.toggle_pen();
    if (state_.cursor) return playing_.teleport(*state_.cursor);
    if (state_.run().finished()) return making_.new_maze();
    desk_.say(state_.narrator().open_ways(state_.focus()));
}

}  // namespace smartmaze
