#include <wx/filename.h>

#include "view/console/group.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/narration/translate.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/wx_text.hpp"

namespace smartmaze {
namespace {

/// A dialog of the same groups that the console has, whose changes take effect at once.
class SettingsDialog {
public:
    SettingsDialog(Host host, Action action, const Report& report)
        : dialog_{host, label_of(action).name},
          wiring_{host.state, [this, &report](const Intent& intent) {
                      report(intent);
                      dialog_.CallAfter([this] { wiring_.revert(); });
                  }} {}

    void begin_column() {
        // Large text has no room for two.
        if (column_ != nullptr && wiring_.state.settings.get(Setting::text_percent) > 150) return;
        columns_->Add(column_ = new wxBoxSizer{wxVERTICAL}, wxSizerFlags{1});
    }

    void add(const std::string& title, const std::function<void(Group&)>& fill) {
        Group::add(dialog_.body(), column_, wiring_, title, fill);
    }

    void show() {
        wiring_.refresh();
        dialog_.column()->Add(columns_, wxSizerFlags{}.Expand().Border());
        dialog_.tell();
    }

private:
    Dialog dialog_;
    Wiring wiring_;
    wxSizer* columns_ = new wxBoxSizer{wxHORIZONTAL};
    wxSizer* column_ = nullptr;
};

std::string name_of_file(const std::string& path) {
    return path.empty() ? tr("No file chosen") : wxFileName{wx(path)}.GetFullName().utf8_string();
}

}  // namespace

void show_preferences(Host host, const Report& report) {
    using enum Setting;
    SettingsDialog dialog{host, Action::preferences, report};

    dialog.begin_column();
    dialog.add(tr("Sound"), Group::of({cue_volume, beacon_volume, beacon_on_moves, mono}));
    dialog.add(tr("Switches and keys"),
               Group::of({scan_tenths, repeat_guard_tenths, screen_arrows}));
    if (ScreenReader::has_channels()) dialog.add(tr("Screen reader"), Group::of({speech_channel}));

    dialog.begin_column();
    dialog.add(tr("Sight"), Group::of({text_percent, motion, watch_building}));
    dialog.add(tr("Time"), Group::of({show_timer, scoring, leeway, pursuit}));
    dialog.show();
}

void show_atmosphere(Host host, const Report& report) {
    const Settings& settings = host.state.settings;
    SettingsDialog dialog{host, Action::atmosphere, report};

    dialog.begin_column();
    dialog.add(tr("Picture"), [&](Group& group) {
        group.buttons({Action::choose_picture, Action::remove_picture});
        group.note([&] { return name_of_file(settings.picture_file); });
        Group::of({Setting::picture_fit, Setting::picture_dimming})(group);
    });
    dialog.add(tr("Music"), [&](Group& group) {
        group.setting(Setting::music);
        group.buttons({Action::choose_music});
        group.note([&] { return name_of_file(settings.music_file); });
        Group::of({Setting::music_volume, Setting::muted})(group);
    });
    dialog.show();
}

}  // namespace smartmaze
