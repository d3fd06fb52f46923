#include "view/text/banner_text.hpp"

#include "view/text/adventure_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/narrator.hpp"
#include "view/text/room_text.hpp"
#include "view/text/room_update_text.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

BannerText banner_of_run(const GameState& state) {
    if (state.is_key_help_on) return {BannerText::Kind::plain, key_help_text(state)};
    if (const auto& replay = state.replay) {
        return {BannerText::Kind::replay,
                sentences({describe_progress(state), describe_speed(*replay)})};
    }
    if (state.room_session) return banner_of_room(state);
    if (state.drawing()) return {};

    const RunSetup& setup = state.run().setup();
    const bool is_a_challenge = !setup.options.challenger.empty();
    if (state.is_stuck()) return {BannerText::Kind::stuck, stuck_text(state)};
    if (state.run().is_caught_by_piece())
        return {BannerText::Kind::stuck,
                sentences({narrator_for(state).ending(), next_step_text(state)})};
    if (!state.run().over() && state.level() && setup.options.ghost.empty())
        return {BannerText::Kind::level, introduce_level(state)};
    if (!state.run().over())
        return is_a_challenge ? BannerText{BannerText::Kind::plain, describe_mode(setup)}
                              : BannerText{};
    if (!state.run().finished())
        return {BannerText::Kind::lost,
                sentences({narrator_for(state).ending(), next_step_text(state)})};
    if (!state.scores.stars) return {};

    return {BannerText::Kind::result,
            sentences({describe_race(state.run(), state.scoring()),
                       describe_stars(*state.scores.stars), describe_opened(state)}),
            state.level() ? describe_outlook(state)
                          : describe_result(*state.scores.score,
                                            state.settings().get<bool>(Setting::show_timer))};
}

std::string stuck_text(const GameState& state) {
    return sentences({tr("There is no way to finish from here."), next_step_text(state)});
}

std::string next_step_text(const GameState& state) {
    const bool must_undo = state.is_stuck() || state.run().is_caught_by_piece();
    if (state.room_session && !must_undo) return next_step_in_room(state);

    const std::string key = key_for(Action::confirm, state.settings().keymap);
    if (state.scanning()) return {};  // the switches offer it
    if (must_undo)
        return tr("{0} takes back a move.", key_for(Action::undo_move, state.settings().keymap));
    if (!state.run().finished())
        return tr("{0} tries again. The Play menu can make it easier.", key);
    if (state.level() && !AdventureProgress{state.scores.records}.level_after(*state.level()))
        return tr("{0} for the world map.", key);
    return state.run().mode() == Mode::journey || state.level() ? tr("{0} for the next level.", key)
                                                                : tr("{0} for a new one.", key);
}

std::string key_help_text(const GameState& state) {
    return tr("Key help: press a key to hear what it does. {0} ends it.",
              key_for(Action::escape, state.settings().keymap));
}

std::string describe_progress(const GameState& state) {
    const auto& [shown, all, speed, paused] = state.replay.value();
    return state.lab ? tr("Step {0} of {1}.", shown, all) : tr("Move {0} of {1}.", shown, all);
}

std::string describe_speed(const ReplayState& playback) {
    return tr("Speed: {0}%.", playback.speed_percent);
}

}  // namespace smartmaze
