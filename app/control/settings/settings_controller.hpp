#pragma once

#include "app/control/control_context.hpp"
#include "app/storage/data_file.hpp"

namespace smartmaze {

/// Changes the player's settings, and keeps them on disk.
class SettingsController {
public:
    /// Loads the settings and takes up their language.
    SettingsController(ControlContext& context, const std::string& data_folder);

    /// Tells the player if their settings could not be loaded.
    void report_loading();

    /// False if the value was refused.
    bool set(Setting setting, std::int64_t value);
    void type_colour(const TypeColour& typed);
    void fix_contrast();

    /// Writes what has changed, and leaves in the file what another window has changed.
    void update();

private:
    ControlContext& context_;
    GameState& state_;
    DataFile file_;
    Settings written_;  ///< Ours, as they were at the last write that worked.
    std::optional<LoadError> first_load_error_;
    Settings tried_ = written_;
    bool warned_ = false;
};

}  // namespace smartmaze
