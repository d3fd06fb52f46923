#include "tests/support/player.hpp"

namespace smartmaze::test {

Player::Player(std::string_view drawing, const std::string& data_folder)
    : game{state, window, data_folder.empty() ? folder.path() : data_folder,
           [this] { return now; }} {
    sets(Setting::language, Language::en);
    game.start(std::nullopt);
    if (drawing.empty()) return;
    window.clipboard = std::string{drawing};
    does(Action::paste);
    state.history = {};
}

std::string Player::does(const Intent& intent) {
    window.reply = {};
    game.handle(intent);
    return window.reply.text;
}

std::string Player::presses(const std::vector<Key>& keys) {
    window.reply = {};
    for (const Key& key : keys) {
        if (const auto action = state.action_for(key, true)) does(KeyPress{*action});
    }
    return window.reply.text;
}

std::string Player::waits(Millis time) {
    window.reply = {};
    now += time;
    game.wake();
    return window.reply.text;
}

}  // namespace smartmaze::test
