#pragma once

#include "model/settings/settings.hpp"

namespace smartmaze {

/// The settings file in a player's data folder.
class SettingsStore {
public:
    explicit SettingsStore(std::string folder);

    struct Loaded {
        Settings settings{};
        Failure problem{};         ///< Why these are the defaults and not the player's own.
        std::string kept_aside{};  ///< Where a damaged file was moved to.
    };

    /// A damaged file is kept aside. One that cannot be read, or is from a newer version, is left
    /// as it is, and save() then leaves it too.
    Loaded load();
    Failure save(const Settings& settings);

    const std::string& file() const { return file_; }

private:
    std::string folder_;
    std::string file_;
    bool hands_off_ = false;
};

}  // namespace smartmaze
