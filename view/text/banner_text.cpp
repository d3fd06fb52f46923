#include "view/text/banner_text.hpp"

#include "view/text/labels.hpp"
#include "view/text/narrator.hpp"
#include "view/text/room_text.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

BannerText banner_of_run(const GameState& state) {
    if (state.is_key_help_on) return {BannerText::Kind::plain, key_help_text(state)};
    if (const auto& replay = state.replay) {
        return {BannerText::Kind::replay,
                sentences({tr("Move {0} of {1}.", replay->moves_shown, replay->moves),
                           describe_speed(*replay)})};
    }
    if (state.room_session) return banner_of_room(state);
    if (state.drawing()) return {};

    const RunSetup& setup = state.run().setup();
    const bool is_a_challenge = !setup.options.challenger.empty();
    if (!state.run().over())
        return is_a_challenge ? BannerText{BannerText::Kind::plain, describe_mode(setup)}
                              : BannerText{};
    if (!state.run().finished())
        return {BannerText::Kind::lost,
                sentences({narrator_for(state).ending(), next_step_text(state)})};
    if (!state.scores.score) return {};

    const bool with_time = state.settings().get<bool>(Setting::show_timer);
    return {BannerText::Kind::result,
            sentences({setup.options.ghost.empty() ? tr("Well done!")
                                                   : describe_race(state.run(), state.scoring()),
                       describe_result(*state.scores.score, with_time)}),
            sentences({describe_sum(*state.scores.score), next_step_text(state)})};
}

std::string next_step_text(const GameState& state) {
    if (state.room_session) return next_step_in_room(state);

    const std::string key = key_for(Action::confirm, state.settings().keymap);
    if (state.scanning()) return {};  // the switches offer it
    if (!state.run().finished())
        return tr("{0} tries again. The Play menu can make it easier.", key);
    return state.run().mode() == Mode::journey ? tr("{0} for the next level.", key)
                                               : tr("{0} for a new one.", key);
}

std::string key_help_text(const GameState& state) {
    return tr("Key help: press a key to hear what it does. {0} ends it.",
              key_for(Action::escape, state.settings().keymap));
}

std::string describe_speed(const ReplayState& playback) {
    return tr("Speed: {0}%.", playback.speed_percent);
}

}  // namespace smartmaze
