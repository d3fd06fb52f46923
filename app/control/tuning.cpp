#include "app/control/tuning.hpp"

#include "model/formats/json/settings_file.hpp"
#include "model/text.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/status_line.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

Tuning::Tuning(Desk& desk, const std::string& data_folder)
    : desk_{desk},
      state_{desk.state},
      file_{data_folder, "settings.json"},
      written_{file_.load(read_settings)},
      trouble_at_first_{file_.trouble()} {
    state_.settings = written_;
    use_language(state_.settings.get<Language>(Setting::language));
}

void Tuning::report_loading() {
    if (trouble_at_first_) desk_.report(*trouble_at_first_);
}

bool Tuning::set(Setting setting, std::int64_t value) {
    if (const auto failure = state_.settings.set(setting, value)) {
        desk_.refuse(*failure);
        return false;
    }
    state_.document.look.erase(setting);

    if (setting == Setting::language) use_language(static_cast<Language>(value));
    if (setting == Setting::cell_size) state_.settings.set(Setting::fit, 0);
    if (setting == Setting::scoring) state_.score.reset();
    if (setting == Setting::pursuit && !state_.drawing()) desk_.ready_run();
    if (setting == Setting::cue_volume) desk_.play({Cue::junction});
    if (setting == Setting::beacon_volume) desk_.play({Cue::beacon});
    if (setting == Setting::theme) {
        for (const PaletteSlot slot : palette_slots) {
            state_.settings.set(slot.setting, theme_colour);
            state_.document.look.erase(slot.setting);
        }
    }
    if (spec_of(setting).type == SettingSpec::Type::colour) {
        desk_.say(contrast_warning(state_.look().palette));
    }
    return true;
}

void Tuning::type_colour(const TypeColour& typed) {
    const auto colour = parse_colour(typed.text);
    if (!colour && !trimmed(typed.text).empty()) return desk_.refuse(colour.error());
    set(typed.setting, colour ? colour->rgb() : theme_colour);
}

void Tuning::fix_contrast() {
    const Palette palette = state_.look().palette;
    for (const auto [setting, colour] : faint_colours(palette)) {
        state_.settings.set(setting, made_legible(palette.*colour, palette.background).rgb());
        state_.document.look.erase(setting);
    }
    desk_.say(tr("Every colour now stands out."));
}

void Tuning::settle() {
    if (state_.settings == tried_) return;
    tried_ = state_.settings;

    Settings merged = file_.load(read_settings, written_);
    merged.take_changes(written_, tried_);

    const Failure failure = file_.save(write_settings(merged));
    if (!failure) written_ = tried_;
    if (failure && !warned_) desk_.say(explain_not_saved(file_.path(), *failure));
    warned_ = failure.has_value();

    // Last, since another change can be made while the message is open.
    if (const auto trouble = file_.trouble(); trouble && !trouble->kept_aside.empty())
        desk_.report(*trouble);
}

}  // namespace smartmaze
