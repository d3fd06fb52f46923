#include "view/narration/notice.hpp"

#include "view/narration/labels.hpp"
#include "view/narration/results.hpp"
#include "view/narration/room_words.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

Notice notice_of_run(const State& state) {
    if (const auto& replay = state.replay) {
        return {Notice::Kind::replay,
                sentences({tr("Move {0} of {1}.", replay->moves_shown, replay->moves),
                           describe_speed(*replay)})};
    }
    if (state.party) return notice_of_room(state);
    if (state.drawing()) return {};

    const Course& course = state.run().course();
    const bool is_a_challenge = !course.terms.challenger.empty();
    if (!state.run().over())
        return is_a_challenge ? Notice{Notice::Kind::plain, briefing(course)} : Notice{};
    if (!state.run().finished())
        return {Notice::Kind::lost, sentences({state.narrator().ending(), way_on(state)})};
    if (!state.score) return {};

    const bool with_time = state.settings.get<bool>(Setting::show_timer);
    return {Notice::Kind::result,
            sentences({course.terms.ghost.empty() ? tr("Well done!")
                                                  : describe_race(state.run(), state.scoring()),
                       describe_result(*state.score, with_time)}),
            sentences({describe_sum(*state.score), way_on(state)})};
}

std::string way_on(const State& state) {
    if (state.party) return way_on_in_room(state);

    const std::string key = key_for(Action::confirm, state.settings.keymap);
    if (state.scanning()) return {};  // the switches offer it
    if (!state.run().finished())
        return tr("{0} tries again. The Play menu can make it easier.", key);
    return state.run().mode() == Mode::journey ? tr("{0} for the next level.", key)
                                               : tr("{0} for a new one.", key);
}

std::string describe_speed(const Playback& playback) {
    return tr("Speed: {0}%.", playback.speed_percent);
}

}  // namespace smartmaze
