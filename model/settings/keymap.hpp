#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/settings/action.hpp"

namespace smartmaze {

/// A key with its modifiers in a fixed order, such as "Ctrl+Alt+Shift+Up".
using Key = std::string;

/// The player's keys. Apart from the switches, which come first while they steer, no key has two
/// meanings.
class Keymap {
public:
    Keymap();

    const std::vector<Key>& keys(Action action) const;
    bool is_default(Action action) const;
    std::optional<Action> find(const Key& key, Scope scope) const;

    /// The other action that would lose the key if this one took it.
    std::optional<Action> conflict(Action action, const Key& key) const;

    /// Gives the key to the action, and takes it from the one in conflict.
    void add(Action action, const Key& key);
    void clear(Action action);

    friend bool operator==(const Keymap&, const Keymap&) = default;

private:
    std::vector<std::vector<Key>> keys_;
};

}  // namespace smartmaze
