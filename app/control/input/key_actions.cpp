#include "app/control/input/key_actions.hpp"

namespace smartmaze {
namespace {

/// Whether a control may need the key, even if the player has given it to an action.
bool is_for_typing(std::string_view key) {
    if (key.starts_with("Ctrl+") || key.starts_with("Alt+")) return false;
    if (key.starts_with("Shift+")) key.remove_prefix(std::string_view{"Shift+"}.size());
    const bool is_function_key = key.size() > 1 && key.starts_with('F');
    return !is_function_key;
}

Action action_in_replay(Action action) {
    switch (action) {
    case Action::confirm: return Action::pause;
    case Action::left: return Action::replay_back;
    case Action::right: return Action::replay_forward;
    case Action::down: return Action::replay_slower;
    case Action::up: return Action::replay_faster;
    case Action::escape: return Action::end_replay;
    default: return action;
    }
}

/// The partner has no dash or drift, and must not move the other walker by trying one.
std::optional<Action> partner_action_for(const Keymap& keymap, Key key) {
    if (const auto action = keymap.find(key, Scope::two)) return action;
    for (const std::string_view modifier : {"Shift+", "LT+", "RT+"}) {
        if (const auto at = key.find(modifier); at != Key::npos) key.erase(at, modifier.size());
    }
    return keymap.find(key, Scope::two);
}

}  // namespace

std::optional<Action> action_for_key(const GameState& state, const Key& key, bool in_maze) {
    if (!in_maze && is_for_typing(key)) return std::nullopt;
    const Keymap& keymap = state.settings().keymap;
    std::optional<Action> action;
    if (in_maze && state.scanning()) action = keymap.find(key, Scope::scanning);
    if (in_maze && !action && !state.drawing() && state.maze().is_for_two())
        action = partner_action_for(keymap, key);

    // Otherwise the second gamepad does what the first does.
    if (!action && key.starts_with(second_gamepad_prefix))
        return action_for_key(state, Key{gamepad_prefix} + key.substr(second_gamepad_prefix.size()),
                              in_maze);
    if (in_maze && !action) action = keymap.find(key, Scope::maze);
    return action ? action : keymap.find(key, Scope::window);
}

Action action_in_context(const GameState& state, Action action) {
    if (state.lab && state.play.cursor) return action == Action::confirm ? Action::pause : action;
    if (state.replay) return action_in_replay(action);
    const auto& session = state.room_session;
    if (!session || session->room.is_under_way() || state.drawing() || state.play.cursor)
        return action;
    if (action == Action::escape && session->challenger) return Action::decline_challenge;
    if (action != Action::confirm) return action;
    if (session->challenger) return Action::accept_challenge;
    return session->is_host() ? Action::start_round : Action::ready;
}

}  // namespace smartmaze
