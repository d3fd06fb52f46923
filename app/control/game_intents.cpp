#include "app/control/game.hpp"
#include "app/control/input/key_actions.hpp"
#include "view/sound/sound_lessons.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/room_text.hpp"
#include "view/text/status_line.hpp"

namespace smartmaze {
namespace {

template <class... Kinds>
bool is_any(const Intent& intent) {
    return (std::holds_alternative<Kinds>(intent) || ...);
}

unsigned conditions_of_setting(Setting setting) {
    if (changes_grid(setting) || is_in_recipe(setting) || setting == Setting::mode)
        return leaves_maze | after_dialogs;
    return setting == Setting::pursuer_speed ? in_dialogs | no_round : in_dialogs;
}

}  // namespace

unsigned Game::conditions_of(const Intent& intent) {
    if (const auto* const action = std::get_if<Action>(&intent)) return row_of(*action).conditions;
    if (const auto* const change = std::get_if<SetSetting>(&intent))
        return conditions_of_setting(change->setting);
    if (const auto* const next = std::get_if<NextChoice>(&intent))
        return conditions_of_setting(next->setting);
    if (is_any<TypeSeed, Place>(intent)) return leaves_maze | after_dialogs;
    if (is_any<SetMover, OpenFile, PlayLevel, ListGallery, PlayFromGallery, PublishMaze>(intent))
        return leaves_maze;
    if (is_any<HostGame, FindGames, JoinGame>(intent)) return row_of(Action::join).conditions;
    if (is_any<SetKeys, SetSystemTheme, SetScreenReader, TypeColour, GalleryRequest, PlayLesson,
               VoiceMissing, GamepadPlugged, SetCharacter, SelectPlayer>(intent))
        return in_dialogs;
    if (is_any<SetPlayer>(intent)) return in_dialogs | no_round | no_replay;
    if (is_any<PastRunChoice>(intent)) return no_round;
    return is_any<Go>(intent) ? ends_replay : anytime;
}

Conditions Game::unmet_condition(const Intent& intent) const {
    const std::initializer_list<std::pair<Conditions, bool>> facts{
        {no_replay, !state_.replay},
        {no_replay_of_run, !state_.replay || state_.lab},
        {no_round, !state_.is_in_round()},
        {no_chase, !state_.run().pursuer()},
        {no_connection, room_.client() == nullptr},
        {needs_replay, state_.replay.has_value()},
        {needs_room, state_.room_session.has_value()},
        {needs_host, state_.room_session && state_.room_session->is_host()},
        {needs_round, state_.room_session && state_.room_session->room.is_under_way()},
        {no_leading, !state_.room_session || !state_.room_session->is_leader()},
        {needs_connection, room_.client() != nullptr},
        {needs_finish, state_.run().finished()},
        {needs_score, state_.scores.score.has_value()}};
    const unsigned conditions = conditions_of(intent);
    for (const auto& [condition, holds] : facts) {
        if ((conditions & condition) != 0 && !holds) return condition;
    }
    return anytime;
}

void Game::say_why_not(Conditions unmet) {
    switch (unmet) {
    case no_replay:
    case no_replay_of_run: return replay_.say_keys();
    case no_round: return feedback_.say(not_during_a_round());
    case no_chase: return feedback_.say(tr("Not in a chase."));
    case no_connection:
        return feedback_.say(state_.room_session
                                 ? explain({online::ProtocolErrorCode::already_in_a_room})
                                 : tr("Connecting…"));
    case no_leading: return feedback_.say(tr("Whoever leads a class does not play."));
    case needs_host: return feedback_.say(explain({online::ProtocolErrorCode::host_only}));
    case needs_round: return feedback_.say(tr("No round is under way."));
    case needs_finish: return feedback_.say(explain(Error{ErrorCode::run_unfinished}));
    case needs_replay: return feedback_.say(tr("No replay is running."));
    case needs_score: return feedback_.say(tr("Finish the maze to get a score."));
    default: return feedback_.say(explain({online::ProtocolErrorCode::not_in_a_room}));
    }
}

void Game::dispatch(const Intent& intent) {
    Intent meant = intent;
    if (const auto* const action = std::get_if<Action>(&intent)) {
        last_action_ = *action;
        meant = action_in_context(state_, *action);
    }
    if (const Conditions unmet = unmet_condition(meant)) return say_why_not(unmet);

    const unsigned conditions = conditions_of(meant);
    if ((conditions & ends_replay) != 0) {
        const bool was_in_lab = state_.lab.has_value();
        replay_.end();
        if (was_in_lab) scores_.update();  // Notes what was seen, before the run is replaced.
    }
    if ((conditions & sets_maze_aside) != 0) autosave_.save_if_scheduled();
    if ((conditions & (state_.drawing() ? stops_drawing : starts_drawing)) != 0)
        steering_.toggle_drawing();
    std::visit([this](const auto& kind) { on(kind); }, meant);
}

void Game::on(Action action) {
    const auto handler = row_of(action).handler;
    handler != nullptr ? handler(*this) : ui_.perform(action);
}

void Game::on(KeyPress press) {
    // Every press counts as the latest, so that a key held down never gets through again.
    const Millis guard{state_.settings().get(Setting::repeat_guard_tenths) * 100};
    const Millis now = clocks_.steady();
    const auto before = std::exchange(last_press_, std::pair{press.action, now});
    if (!before || before->first != press.action || now - before->second >= guard)
        dispatch(press.action);
}

void Game::on(const SetSetting& change) {
    const auto [setting, value] = change;
    if (changes_grid(setting)) return generator_.reshape(setting, value);
    if (is_in_recipe(setting)) return generator_.change_recipe(setting, value);
    if (setting == Setting::mode) return choose_mode(static_cast<Mode>(value));
    if (is_rule_of_room(setting) && !rounds_.change_rule(setting, value)) return;
    if (!settings_.set(setting, value)) return;

    if (setting == Setting::tool) editor_.end_stroke();
    if (setting == Setting::music) media_.load();
    if (setting == Setting::piece) feedback_.say(label_of(static_cast<PieceKind>(value)).help);
    if (setting == Setting::scoring) scores_.forget_score();
    if (setting != Setting::pursuer_speed || state_.replay) return;
    documents_.prepare_run();
    if (state_.run().pursuer() && state_.run().begun())
        feedback_.say(tr("It applies from the next try."));
}

void Game::on(NextChoice next) {
    const auto choices = choices_of(next.setting);
    const auto index = (static_cast<std::size_t>(state_.value(next.setting)) + 1) % choices.size();
    feedback_.say(tr("{0}: {1}.", label_of(next.setting).name, choices[index]));

    // Switches cannot choose an algorithm, so an unsuitable one must not block the next shape.
    if (next.setting == Setting::shape)
        generator_.ensure_algorithm_suits(static_cast<Shape>(index));
    on(SetSetting{next.setting, static_cast<std::int64_t>(index)});
}

void Game::on(PastRunChoice which) {
    autosave_.save_if_scheduled();
    replay_.open(which);
}

void Game::on(const Click& click) {
    if (!state_.replay) state_.drawing() ? editor_.click(click) : play_.click(click);
}

void Game::on(FocusMaze) {
    const BannerText& banner = state_.messages.banner;
    feedback_.focus_maze();
    feedback_.say(state_.drawing() ? pen_status(state_) : as_sentence(tr("Maze")));
    feedback_.say(state_.lab ? describe_step(state_)
                             : narrator_for(state_).open_ways(state_.focus()));
    if (banner.kind == BannerText::Kind::lesson) feedback_.say(banner.text);
    scanner_.prompt();
}

void Game::on(GamepadPlugged gamepad) {
    if (!gamepad.is_in) run_clock_.pause_if_threatened();
    feedback_.say(gamepad.is_in ? tr("Gamepad connected. Start opens the menus.")
                                : tr("Gamepad disconnected."));
}

void Game::on(SetScreenReader reader) {
    set_screen_reader(reader.is_running);
    update_pursuer();
}

void Game::on(PlayLesson lesson) {
    feedback_.play_all(sound_lessons().at(lesson.index).sounds);
}

void Game::confirm() {
    if (state_.drawing()) return editor_.toggle_pen();
    if (state_.play.cursor) return play_.teleport(*state_.play.cursor);
    if (state_.run().is_caught_by_piece()) return play_.undo_move();
    if (state_.run().over() && !state_.room_session)
        return state_.run().finished() ? next_maze() : play_.restart();
    queries_.ways();
}

void Game::undo() {
    !state_.drawing() && state_.run().can_undo() ? play_.undo_move() : documents_.undo();
}

void Game::press_switch(Action which) {
    if (const auto picked = scanner_.press(which)) dispatch(*picked);
}

void Game::choose_mode(Mode mode) {
    if (mode == Mode::adventure) return adventure_.resume();
    if (has_own_mazes(mode)) scores_.load();
    if (state_.level() && mode == Mode::free) settings_.set(Setting::console, 1);
    const bool was_in_level = state_.level().has_value();
    generator_.can_keep_maze_in(mode) ? play_.restart({mode}) : generator_.begin(mode);
    if (was_in_level && documents_.has_earlier_drawings())
        feedback_.say(tr("Earlier mazes are in Edit, History."));
}

/// Or every round would be on whichever level the host happened to have reached.
void Game::leave_level_for_room() {
    if (room_.client() != nullptr && state_.level()) choose_mode(Mode::free);
}

/// Its speed may depend on whether the player listens.
void Game::update_pursuer() {
    if (state_.run().pursuer() && !state_.replay) documents_.prepare_run();
}

void Game::toggle_voice() {
    settings_.toggle_voice();
    update_pursuer();

    const BannerText& banner = state_.messages.banner;
    if (!state_.has_voice() || depth_ > 1) return;
    feedback_.say(narrator_for(state_).open_ways(state_.focus()));
    if (banner.kind == BannerText::Kind::offer || banner.kind == BannerText::Kind::lesson ||
        banner.kind == BannerText::Kind::level)
        feedback_.say(banner.text);
}

void Game::on(PlayLevel which) {
    adventure_.play(which.level);
    if (state_.level()) settings_.set(Setting::console, 0);
}

void Game::on(SetPlayer player) {
    adventure_.set_player(player.index);
    if (depth_ == 1) adventure_.resume();  // in the world map, the player goes on to choose a level
}

void Game::next_maze() {
    if (!state_.level()) return generator_.new_maze();
    if (!adventure_.play_next()) open_world_map();
}

void Game::open_world_map() {
    scores_.load();
    const std::size_t player_before = state_.settings().player_index;
    const auto choice = ui_.show_world_map();
    const std::uint64_t revision = state_.revision();
    if (choice) dispatch(*choice);

    // The open level and its run were someone else's.
    if (state_.settings().player_index != player_before && state_.level() &&
        state_.revision() == revision)
        adventure_.resume();
}

void Game::switch_pane() {
    if (!state_.lab) settings_.set(Setting::console, 1);
    ui_.perform(Action::switch_pane);
}

void Game::open_records() {
    scores_.load();
    if (const auto which = ui_.ask_past_run()) on(*which);
}

void Game::replay_run() {
    state_.run().begun() ? replay_.watch(state_.document())
                         : feedback_.say(tr("No move has been made in this maze."));
}

void Game::toggle_review() {
    if (state_.lab) replay_.pause();
    steering_.toggle_review();
}

void Game::open_history() {
    if (const auto position = ui_.ask_history_position()) documents_.go_to_change(*position);
}

void Game::zoom(Action action) {
    settings_.set(Setting::fit, action == Action::fit ? 1 : 0);
    feedback_.say(as_sentence(label_of(action).name));
    ui_.perform(action);
}

}  // namespace smartmaze
