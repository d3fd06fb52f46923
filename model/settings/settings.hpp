#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/adventure/character.hpp"
#include "model/settings/keymap.hpp"
#include "model/settings/setting.hpp"

namespace smartmaze {

/// One of the people who play on this computer. Each has their own records.
struct PlayerProfile {
    std::string name{};  ///< It may be empty.
    Character character = Character::rabbit;

    friend bool operator==(const PlayerProfile&, const PlayerProfile&) = default;
};

/// The preferences. Every value is within its declared range.
class Settings {
public:
    Settings();

    /// A value as a number, a flag or the enumeration of its choices.
    template <class T = int>
    T get(Setting setting) const {
        return static_cast<T>(values_[static_cast<std::size_t>(setting)]);
    }

    /// Leaves the value as it was if the new one is out of range.
    std::optional<Error> set(Setting setting, std::int64_t value);

    /// The latest first.
    const std::vector<std::string>& recent_files() const { return recent_files_; }
    void remember_file(std::string path);
    void forget_file(const std::string& path);

    /// Applies to these settings only the differences between `before` and `after`.
    void take_changes(const Settings& before, const Settings& after);

    friend bool operator==(const Settings&, const Settings&) = default;

    Keymap keymap;

    /// At least one. They keep their places, by which their records are found.
    std::vector<PlayerProfile> players{PlayerProfile{}};
    std::size_t player_index = 0;
    const PlayerProfile& player() const { return players.at(player_index); }

    // These are the player's alone. No maze's file ever holds a path.
    std::string music_file;
    std::string picture_file;

    // Of the last book. An empty instruction stands for the usual one.
    std::string book_title;
    std::string book_instruction;

    // For playing together, as they were last given.
    std::string player_name;
    std::string server;
    std::map<std::string, std::string> gallery_tokens;  ///< By server and code.

private:
    std::vector<int> values_;
    std::vector<std::string> recent_files_;
};

}  // namespace smartmaze
