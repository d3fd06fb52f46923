#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/settings/action.hpp"

namespace smartmaze {

/// A key with its modifiers in a fixed order, such as "Ctrl+Alt+Shift+Up", or a gamepad's button
/// with any trigger that is held, such as "Pad RT+Up".
using Key = std::string;
constexpr std::string_view gamepad_prefix = "Pad ";
/// For the arrows of the second gamepad that is plugged in.
constexpr std::string_view second_gamepad_prefix = "Pad 2 ";

enum class Device { keyboard, gamepad };

inline Device device_of(std::string_view key) {
    return key.starts_with(gamepad_prefix) ? Device::gamepad : Device::keyboard;
}

/// The player's keys. Apart from the switches, which come first while they steer, no key has two
/// meanings.
class Keymap {
public:
    Keymap();

    /// Those of the keyboard come first.
    const std::vector<Key>& keys(Action action) const;
    std::vector<Key> keys(Action action, Device device) const;
    bool is_default(Action action, Device device) const;
    std::optional<Action> find(const Key& key, Scope scope) const;

    /// The other action that would lose the key if this one took it.
    std::optional<Action> conflict(Action action, const Key& key) const;

    /// Gives the key to the action, and takes it from the one in conflict.
    void add(Action action, const Key& key);
    void clear(Action action);
    void clear(Action action, Device device);

    friend bool operator==(const Keymap&, const Keymap&) = default;

private:
    std::vector<std::vector<Key>> keys_;
};

}  // namespace smartmaze
