#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

/// The player's own picture and music. A file that cannot be used is named, and changes nothing.
class Decorating {
public:
    explicit Decorating(Desk& desk) : desk_{desk}, state_{desk.state} {}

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

    Desk& desk_;
    State& state_;
};

}  // namespace smartmaze
