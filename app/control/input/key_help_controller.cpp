#include "app/control/input/key_help_controller.hpp"

#include "app/control/input/key_actions.hpp"
#include "view/text/banner_text.hpp"

namespace smartmaze {

void KeyHelpController::toggle() {
    is_on_ = !is_on_;
    feedback_.focus_maze();
    say(is_on_ ? key_help_text(state_) : tr("Key help off."));
}

void KeyHelpController::describe(const Key& key) {
    const auto action = action_for_key(state_, key, true);
    if (action == Action::key_help || action == Action::escape || key == "Esc") return toggle();
    if (!action) return say(tr("{0} does nothing.", name_of_key(key)));

    const Label label = label_of(action_in_context(state_, *action));
    say(sentences({tr("{0}: {1}.", name_of_key(key), label.name), label.help}));
}

}  // namespace smartmaze
