#pragma once

#include "app/control/desk.hpp"
#include "app/storage/data_file.hpp"

namespace smartmaze {

/// Changes the player's settings, and keeps them on disk.
class Tuning {
public:
    /// Loads the settings and takes up their language.
    Tuning(Desk& desk, const std::string& data_folder);

    /// Tells the player if their settings could not be loaded.
    void report_loading();

    /// False if the value was refused.
    bool set(Setting setting, std::int64_t value);
    void type_colour(const TypeColour& typed);
    void fix_contrast();

    /// Writes the settings if they have changed.
    void settle();

private:
    Desk& desk_;
    State& state_;
    DataFile file_;
    Settings on_disk_;
    bool warned_ = false;
};

}  // namespace smartmaze
