#include "app/control/settings/settings_controller.hpp"

#include "model/formats/json/settings_file.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

SettingsController::SettingsController(ControlContext& context, const std::string& data_folder)
    : context_{context},
      state_{context.state},
      file_{data_folder, "settings.json"},
      written_{file_.load(read_settings)},
      first_load_error_{file_.load_error()} {
    state_.settings = written_;
    use_language(state_.settings.get<Language>(Setting::language));
}

void SettingsController::report_loading() {
    if (first_load_error_) context_.report(*first_load_error_);
}

bool SettingsController::set(Setting setting, std::int64_t value) {
    if (const auto error = state_.settings.set(setting, value)) {
        context_.say_error(*error);
        return false;
    }
    state_.document.appearance.erase(setting);

    if (setting == Setting::language) use_language(static_cast<Language>(value));
    if (setting == Setting::cell_size) state_.settings.set(Setting::fit, 0);
    if (setting == Setting::scoring) state_.score.reset();
    if (setting == Setting::pursuer_speed && !state_.drawing()) context_.ready_run();
    if (setting == Setting::cue_volume) context_.play({Cue::junction});
    if (setting == Setting::beacon_volume) context_.play({Cue::beacon});
    if (setting == Setting::theme) {
        for (const PaletteSlot slot : palette_slots) {
            state_.settings.set(slot.setting, theme_colour);
            state_.document.appearance.erase(slot.setting);
        }
    }
    if (spec_of(setting).type == SettingSpec::Type::colour) {
        context_.say(contrast_warning(state_.appearance().palette));
    }
    return true;
}

void SettingsController::type_colour(const TypeColour& typed) {
    const auto colour = parse_colour(typed.text);
    if (!colour && !trimmed(typed.text).empty()) return context_.say_error(colour.error());
    set(typed.setting, colour ? colour->rgb() : theme_colour);
}

void SettingsController::fix_contrast() {
    const Palette palette = state_.appearance().palette;
    for (const auto [setting, colour] : low_contrast_colours(palette)) {
        state_.settings.set(setting, with_min_contrast(palette.*colour, palette.background).rgb());
        state_.document.appearance.erase(setting);
    }
    context_.say(tr("Every colour now stands out."));
}

void SettingsController::update() {
    if (state_.settings == tried_) return;
    tried_ = state_.settings;

    Settings merged = file_.load(read_settings, written_);
    merged.take_changes(written_, tried_);

    const std::optional<Error> error = file_.save(write_settings(merged));
    if (!error) written_ = tried_;
    if (error && !warned_) context_.say(explain_not_saved(file_.path(), *error));
    warned_ = error.has_value();

    // Last, since another change can be made while the message is open.
    if (const auto load_error = file_.load_error(); load_error && !load_error->moved_to.empty())
        context_.report(*load_error);
}

}  // namespace smartmaze
