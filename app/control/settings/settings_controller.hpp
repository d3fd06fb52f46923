#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"
#include "app/storage/data_file.hpp"

namespace smartmaze {

/// Changes the player's settings, and keeps them on disk.
class SettingsController : Controller {
public:
    SettingsController(const GameState& state, Feedback& feedback, Preferences& preferences,
                       Prompts& prompts, DocumentController& documents,
                       const std::string& data_folder)
        : Controller{state, feedback}, preferences_{preferences}, prompts_{prompts},
          documents_{documents}, file_{data_folder, "settings.json"} {
        load();
    }

    /// Tells the player if their settings could not be loaded.
    void report_load_error();

    /// False if the value was refused, which the player is told.
    bool set(Setting setting, std::int64_t value);
    /// Turns a flag on or off, and returns its new value.
    bool toggle(Setting setting);
    void toggle_voice();
    /// Tells a player with no screen reader, aloud, how to turn the voice on.
    void offer_voice();
    void on_voice_missing();
    void type_colour(const TypeColour& typed);
    void fix_contrast();
    /// Makes the next new maze one of this shape and size.
    void remember_grid(const Grid& grid);

    void set_system_theme(const SystemTheme& theme) { preferences_.system_theme = theme; }
    void set_screen_reader(bool is_running) { preferences_.has_screen_reader = is_running; }
    void use_voice_for_this_launch() { preferences_.has_voice_for_this_launch = true; }
    void set_keymap(const Keymap& keymap) { settings().keymap = keymap; }
    void set_player(std::size_t index) {
        settings().player_index = std::min(index, settings().players.size() - 1);
    }
    /// One past the last player adds one.
    void set_profile(std::size_t index, PlayerProfile profile);
    void set_text(std::string Settings::*member, const std::string& text) {
        settings().*member = text;
    }
    void take_changes(const Settings& before, const Settings& after) {
        settings().take_changes(before, after);
    }
    /// An empty token forgets the entry.
    /// For a player who cannot type one: that of their profile, or else an animal's.
    void choose_name_if_missing();
    void set_gallery_token(const std::string& key, const std::string& token);
    void remember_file(const std::string& path) { settings().remember_file(path); }
    void forget_file(const std::string& path) { settings().forget_file(path); }

    /// Writes what has changed, and leaves in the file what another window has changed.
    void update();

private:
    Settings& settings() { return preferences_.settings; }
    void load();

    Preferences& preferences_;
    Prompts& prompts_;
    DocumentController& documents_;
    DataFile file_;
    Settings written_;         ///< Ours, as they were at the last write that worked.
    Settings last_attempted_;  ///< The same at the last write, whether or not it worked.
    std::optional<LoadError> first_load_error_;
    bool warned_ = false;
};

}  // namespace smartmaze
