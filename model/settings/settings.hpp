#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/settings/keymap.hpp"
#include "model/settings/setting.hpp"

namespace smartmaze {

/// One player's preferences. Every value is within its declared range.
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

    // These are the player's alone. No maze's file ever holds a path.
    std::string music_file;
    std::string picture_file;

    // For playing together, as they were last given.
    std::string player_name;
    std::string server;
    std::map<std::string, std::string> gallery_tokens;  ///< By server and code.

private:
    std::vector<int> values_;
    std::vector<std::string> recent_files_;
};

}  // namespace smartmaze
