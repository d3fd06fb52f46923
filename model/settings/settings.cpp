#include "model/settings/settings.hpp"

#include <algorithm>

namespace smartmaze {

Settings::Settings() {
    for (const SettingSpec& spec : all_settings()) values_.push_back(spec.initial);
}

std::optional<Error> Settings::set(Setting setting, std::int64_t value) {
    if (auto error = spec_of(setting).check(value)) return error;
    values_[static_cast<std::size_t>(setting)] = static_cast<int>(value);
    return std::nullopt;
}

void Settings::remember_file(std::string path) {
    constexpr std::size_t most = 9;  // each has a digit for its menu key
    forget_file(path);
    recent_files_.insert(recent_files_.begin(), std::move(path));
    if (recent_files_.size() > most) recent_files_.pop_back();
}

void Settings::forget_file(const std::string& path) {
    std::erase(recent_files_, path);
}

void Settings::take_changes(const Settings& before, const Settings& after) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (before.values_[i] != after.values_[i]) values_[i] = after.values_[i];
    }

    const auto take = [&](auto... members) {
        ((this->*members = before.*members == after.*members ? this->*members : after.*members),
         ...);
    };
    take(&Settings::music_file, &Settings::picture_file, &Settings::player_name, &Settings::server,
         &Settings::book_title, &Settings::book_instruction);

    players.resize(std::max(players.size(), after.players.size()));
    for (std::size_t i = 0; i < after.players.size(); ++i) {
        if (i >= before.players.size() || before.players[i] != after.players[i])
            players[i] = after.players[i];
    }
    take(&Settings::player_index);

    for (const ActionSpec& action : all_actions()) {
        if (before.keymap.keys(action.id) == after.keymap.keys(action.id)) continue;
        keymap.clear(action.id);
        for (const Key& key : after.keymap.keys(action.id)) keymap.add(action.id, key);
    }

    if (before.recent_files_ != after.recent_files_) {
        for (const std::string& path : before.recent_files_) forget_file(path);
        std::for_each(after.recent_files_.rbegin(), after.recent_files_.rend(),
                      [this](const std::string& path) { remember_file(path); });
    }

    for (const auto& [place, token] : before.gallery_tokens) {
        if (!after.gallery_tokens.contains(place)) gallery_tokens.erase(place);
    }
    for (const auto& [place, token] : after.gallery_tokens) {
        if (!before.gallery_tokens.contains(place)) gallery_tokens[place] = token;
    }
}

}  // namespace smartmaze
