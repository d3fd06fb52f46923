#pragma once

#include "app/control/controller.hpp"
#include "app/control/settings/settings_controller.hpp"

namespace smartmaze {

/// Loads the player's own picture and music. A file that cannot be used changes nothing.
class MediaController : Controller {
public:
    MediaController(const GameState& state, Feedback& feedback, MediaState& media,
                    TaskRunner& tasks, Prompts& prompts, SettingsController& settings)
        : Controller{state, feedback}, media_{media}, tasks_{tasks}, prompts_{prompts},
          settings_{settings} {}

    /// Loads the files that the settings name.
    void load();
    void choose_picture();
    void remove_picture();
    void choose_music();
    void toggle_mute();

private:
    // Each returns the message of an error, or an empty string.
    std::string use_picture(const std::string& path);
    std::string use_music(const std::string& path);

    MediaState& media_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    SettingsController& settings_;
};

}  // namespace smartmaze
