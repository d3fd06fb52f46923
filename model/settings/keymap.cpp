#include "model/settings/keymap.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

std::size_t index_of(Action action) {
    return static_cast<std::size_t>(action);
}

std::vector<Key> default_keys(Action action) {
    std::vector<Key> keys;
    for (const std::string_view key : spec_of(action).keys) {
        if (!key.empty()) keys.emplace_back(key);
    }
    return keys;
}

std::vector<Key> only_of(Device device, std::vector<Key> keys) {
    std::erase_if(keys, [&](const Key& key) { return device_of(key) != device; });
    return keys;
}

}  // namespace

Keymap::Keymap() {
    for (const ActionSpec& spec : all_actions()) keys_.push_back(default_keys(spec.id));
}

const std::vector<Key>& Keymap::keys(Action action) const {
    return keys_[index_of(action)];
}

std::vector<Key> Keymap::keys(Action action, Device device) const {
    return only_of(device, keys(action));
}

bool Keymap::is_default(Action action, Device device) const {
    return keys(action, device) == only_of(device, default_keys(action));
}

std::optional<Action> Keymap::find(const Key& key, Scope scope) const {
    for (const ActionSpec& spec : all_actions()) {
        if (spec.scope == scope && std::ranges::count(keys(spec.id), key) > 0) return spec.id;
    }
    return std::nullopt;
}

std::optional<Action> Keymap::conflict(Action action, const Key& key) const {
    const Scope scope = spec_of(action).scope;
    const bool has_own_keys = scope == Scope::scanning || scope == Scope::two;
    auto holder = find(key, has_own_keys ? scope : Scope::window);
    if (!holder && !has_own_keys) holder = find(key, Scope::maze);
    return holder == action ? std::nullopt : holder;
}

void Keymap::add(Action action, const Key& key) {
    if (const auto loser = conflict(action, key)) std::erase(keys_[index_of(*loser)], key);
    if (std::ranges::count(keys(action), key) == 0) keys_[index_of(action)].push_back(key);
    std::ranges::stable_sort(keys_[index_of(action)], {}, device_of);
}

void Keymap::clear(Action action) {
    keys_[index_of(action)].clear();
}

void Keymap::clear(Action action, Device device) {
    std::erase_if(keys_[index_of(action)],
                  [&](const Key& key) { return device_of(key) == device; });
}

}  // namespace smartmaze
