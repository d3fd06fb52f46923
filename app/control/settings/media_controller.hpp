#pragma once

#include "app/control/control_context.hpp"

namespace smartmaze {

/// The player's own picture and music. A file that cannot be used is named, and changes nothing.
class MediaController {
public:
    explicit MediaController(ControlContext& context) : context_{context}, state_{context.state} {}

    /// Takes up the files that the settings name.
    void load();

    void choose_picture();
    void remove_picture();
    void choose_music();
    void toggle_mute();

private:
    // Each returns why the file will not do, or nothing.
    std::string use_picture(const std::string& path);
    std::string use_music(const std::string& path);

    ControlContext& context_;
    GameState& state_;
};

}  // namespace smartmaze
