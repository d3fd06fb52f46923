#include "view/console/group.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/narration/translate.hpp"
#include "view/speech/screen_reader.hpp"

namespace smartmaze {

void show_preferences(Host host, const Report& report) {
    Dialog dialog{host, label_of(Action::preferences).name};
    Wiring wiring{host.state, [&](const Intent& intent) {
                      report(intent);
                      dialog.CallAfter([&] { wiring.revert(); });
                  }};

    auto* const columns = new wxBoxSizer{wxHORIZONTAL};
    wxSizer* column = nullptr;
    const auto begin_column = [&] {
        // Large text has no room for two.
        if (column != nullptr && host.state.settings.get(Setting::text_percent) > 150) return;
        columns->Add(column = new wxBoxSizer{wxVERTICAL}, wxSizerFlags{1});
    };
    const auto add = [&](const std::string& title, const std::vector<Setting>& settings) {
        Group::add(dialog.body(), column, wiring, title, [&](Group& group) {
            for (const Setting setting : settings) group.setting(setting);
        });
    };

    begin_column();
    add(tr("Sound"),
        {Setting::cue_volume, Setting::beacon_volume, Setting::beacon_on_moves, Setting::mono});
    add(tr("Switches and keys"), {Setting::scan_tenths, Setting::repeat_guard_tenths});
    begin_column();
    add(tr("Sight"), {Setting::text_percent, Setting::motion});
    add(tr("Time"), {Setting::show_timer, Setting::scoring});
    if (ScreenReader::has_channels()) add(tr("Screen reader"), {Setting::speech_channel});

    dialog.column()->Add(columns, wxSizerFlags{}.Expand().Border());
    dialog.tell();
}

}  // namespace smartmaze
