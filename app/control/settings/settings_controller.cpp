#include "app/control/settings/settings_controller.hpp"

#include "app/random_ids.hpp"
#include "model/formats/json/settings_file.hpp"
#include "model/online/name_validation.hpp"
#include "model/text_utils.hpp"
#include "view/text/class_text.hpp"
#include "view/text/status_line.hpp"

namespace smartmaze {

void SettingsController::load() {
    settings() = last_attempted_ = written_ = file_.load(read_settings);
    first_load_error_ = file_.load_error();
    use_language(settings().get<Language>(Setting::language));
}

void SettingsController::report_load_error() {
    if (first_load_error_) prompts_.alert(explain(*first_load_error_));
}

bool SettingsController::set(Setting setting, std::int64_t value) {
    if (const auto error = settings().set(setting, value)) {
        say_error(*error);
        return false;
    }
    documents_.drop_appearance(setting);

    if (setting == Setting::language) use_language(static_cast<Language>(value));
    if (setting == Setting::cell_size) settings().set(Setting::fit, 0);

    if (setting == Setting::voice) preferences_.has_voice_for_this_launch = false;
    if (setting == Setting::voice || setting == Setting::language)
        preferences_.is_voice_missing = false;
    if (setting == Setting::voice_rate && !state_.has_voice())
        feedback_.say_aloud(tr("Speech is working."));
    if (setting == Setting::cue_volume || setting == Setting::sound_output)
        feedback_.play_all(
            {{Cue::gravel}, {Cue::way, 270, Millis{40}}, {Cue::way, 90, Millis{240}}});
    if (setting == Setting::beacon_volume) feedback_.play({Cue::beacon});
    if (setting == Setting::theme) {
        for (const PaletteSlot slot : palette_slots) {
            settings().set(slot.setting, theme_colour);
            documents_.drop_appearance(slot.setting);
        }
    }
    if (spec_of(setting).type == SettingSpec::Type::colour)
        say(contrast_warning(state_.appearance().palette));
    return true;
}

bool SettingsController::toggle(Setting setting) {
    set(setting, settings().get<bool>(setting) ? 0 : 1);
    return settings().get<bool>(setting);
}

void SettingsController::toggle_voice() {
    const bool was_on = state_.has_voice();
    set(Setting::voice, was_on ? 0 : 1);
    if (!was_on) return say(tr("Voice on. {0} turns it off.", key_name(Action::voice)));

    say(tr("Voice off."));
    if (!preferences_.has_screen_reader) feedback_.say_aloud(tr("Voice off."));
}

void SettingsController::offer_voice() {
    if (!preferences_.has_screen_reader && !state_.has_voice())
        feedback_.say_aloud(tr("To have the game speak, press {0}.", key_name(Action::voice)));
}

void SettingsController::on_voice_missing() {
    if (!state_.has_voice()) return;
    preferences_.is_voice_missing = true;
    say(tr("Voice off."));
    prompts_.alert(
        tr("The game cannot speak, because no voice for its language is installed. On Windows, add "
           "one in Settings, under Time and language, Speech. On Linux, install speech-dispatcher "
           "and espeak-ng."));
}

void SettingsController::remember_grid(const Grid& grid) {
    set(Setting::shape, static_cast<int>(grid.shape()));
    set(Setting::floors, grid.floors());
    for (const Setting setting : size_settings_of(grid.shape()))
        set(setting, setting == Setting::columns ? grid.width() : grid.height());
}

void SettingsController::set_profile(std::size_t index, PlayerProfile profile) {
    settings().players.resize(std::max(settings().players.size(), index + 1));
    settings().players[index] = std::move(profile);
}

void SettingsController::choose_name_if_missing() {
    if (online::check_name(settings().player_name)) return;
    const auto own = online::check_name(settings().player().name);
    const std::vector<std::string> animals = friendly_names();
    settings().player_name = own ? *own : animals[random_seed() % animals.size()];
}

void SettingsController::set_gallery_token(const std::string& key, const std::string& token) {
    settings().gallery_tokens[key] = token;
    if (token.empty()) settings().gallery_tokens.erase(key);
}

void SettingsController::type_colour(const TypeColour& typed) {
    const auto colour = parse_colour(typed.text);
    if (!colour && !trimmed(typed.text).empty()) return say_error(colour.error());
    set(typed.setting, colour ? colour->rgb() : theme_colour);
}

void SettingsController::fix_contrast() {
    const Palette palette = state_.appearance().palette;
    for (const auto [setting, colour] : low_contrast_colours(palette)) {
        settings().set(setting, with_min_contrast(palette.*colour, palette.background).rgb());
        documents_.drop_appearance(setting);
    }
    say(tr("Every colour now stands out."));
}

void SettingsController::update() {
    if (settings() == last_attempted_) return;
    last_attempted_ = settings();

    Settings merged = file_.load(read_settings, written_);
    merged.take_changes(written_, last_attempted_);

    const std::optional<Error> error = file_.save(write_settings(merged));
    if (!error) written_ = last_attempted_;
    if (error && !warned_) say(explain_not_saved(file_.path(), *error));
    warned_ = error.has_value();

    // Last, since another change can be made while the message is open.
    if (const auto load_error = file_.load_error(); load_error && !load_error->moved_to.empty())
        prompts_.alert(explain(*load_error));
}

}  // namespace smartmaze
