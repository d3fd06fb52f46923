#include <wx/filename.h>

#include "model/text_utils.hpp"
#include "view/controls/control_group.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// A dialog of the same groups that the side panel has, whose changes take effect at once.
class SettingsDialog {
public:
    SettingsDialog(DialogContext context, Action action, const IntentHandler& report)
        : dialog_{context, label_of(action).name}, bindings_{context.state,
                                                             [this, &report](const Intent& intent) {
                                                                 report(intent);
                                                                 dialog_.CallAfter([this] {
                                                                     bindings_.revert();
                                                                 });
                                                             }} {}

    void begin_column() {
        // Large text has no room for two.
        if (column_ != nullptr && bindings_.state.settings().get(Setting::text_percent) > 150)
            return;
        columns_->Add(column_ = new wxBoxSizer{wxVERTICAL}, wxSizerFlags{1});
    }

    void add(const std::string& title, const std::function<void(ControlGroup&)>& fill) {
        ControlGroup::add(dialog_.body(), column_, bindings_, title, fill);
    }

    void show() {
        bindings_.refresh();
        dialog_.column()->Add(columns_, wxSizerFlags{}.Expand().Border());
        dialog_.show_with_close_button();
    }

private:
    Dialog dialog_;
    Bindings bindings_;
    wxSizer* columns_ = new wxBoxSizer{wxHORIZONTAL};
    wxSizer* column_ = nullptr;
};

std::string name_of_file(const std::string& path) {
    return path.empty() ? tr("No file chosen")
                        : wxFileName{wx(without_controls(path))}.GetFullName().utf8_string();
}

}  // namespace

void show_preferences(DialogContext context, const IntentHandler& report) {
    using enum Setting;
    SettingsDialog dialog{context, Action::preferences, report};

    dialog.begin_column();
    dialog.add(tr("Sound"), ControlGroup::of({sound_output, cue_volume, beacon_volume,
                                              continuous_sounds, beacon_on_moves}));
    dialog.add(tr("Switches, keys and gamepad"),
               ControlGroup::of({scan_tenths, repeat_guard_tenths, screen_arrows, rumble}));

    dialog.begin_column();
    dialog.add(tr("Speech"), [](ControlGroup& group) {
        group.setting(voice_rate);
        if (ScreenReader::has_channels()) group.setting(speech_channel);
    });
    dialog.add(tr("Sight"), ControlGroup::of({text_percent, motion, watch_building}));
    dialog.add(tr("Time"),
               ControlGroup::of({show_timer, scoring, time_limit_scale, pursuer_speed}));
    dialog.show();
}

void show_room_rules(DialogContext context, const IntentHandler& report) {
    using enum Setting;
    const auto is_chase = [&state = context.state] {
        return state.value(contest) == static_cast<int>(online::Contest::chase);
    };
    SettingsDialog dialog{context, Action::room_rules, report};

    dialog.begin_column();
    dialog.add(tr("Rounds"), [&](ControlGroup& group) {
        ControlGroup::of({contest, visibility})(group);
        group.only_if(std::not_fn(is_chase), [&] {
            ControlGroup::of({ranking, race_minutes})(group);
        });
        group.only_if(is_chase, [&] { ControlGroup::of({chase_minutes, take_turns})(group); });
    });
    dialog.add(tr("Players"), [](ControlGroup& group) {
        ControlGroup::of({host_plays, challenges})(group);
        group.toggle(Action::friendly_names);
    });
    dialog.show();
}

void show_media_dialog(DialogContext context, const IntentHandler& report) {
    const Settings& settings = context.state.settings();
    SettingsDialog dialog{context, Action::picture_and_music, report};

    dialog.begin_column();
    dialog.add(tr("Picture"), [&](ControlGroup& group) {
        group.buttons({Action::choose_picture, Action::remove_picture});
        group.note([&] { return name_of_file(settings.picture_file); });
        ControlGroup::of({Setting::picture_fit, Setting::picture_dimming})(group);
    });
    dialog.add(tr("Music"), [&](ControlGroup& group) {
        group.setting(Setting::music);
        group.buttons({Action::choose_music});
        group.note([&] { return name_of_file(settings.music_file); });
        ControlGroup::of({Setting::music_volume, Setting::muted})(group);
    });
    dialog.show();
}

}  // namespace smartmaze
