// The control that suits each type of setting.
#include "view/controls/control_group.hpp"

#include <wx/bmpbuttn.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/colordlg.h>
#include <wx/image.h>
#include <wx/slider.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include "view/canvas/wx_image.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/painting/raster.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

Colour colour_of(const GameState& state, Setting setting) {
    return state.appearance().palette.*
           std::ranges::find(palette_slots, setting, &PaletteSlot::setting)->colour;
}

wxBitmap swatch(Colour colour, int size) {
    Raster raster{size, size, Colour::of(0x808080)};
    for (int y = 1; y < size - 1; ++y) {
        for (int x = 1; x < size - 1; ++x) raster.at(x, y) = colour;
    }
    return wxBitmap{as_image(raster)};
}

}  // namespace

std::function<void(ControlGroup&)> ControlGroup::of(const std::vector<Setting>& settings) {
    return [settings](ControlGroup& group) {
        for (const Setting setting : settings) group.setting(setting);
    };
}

void ControlGroup::setting(Setting setting) {
    const SettingSpec& spec = spec_of(setting);
    const auto read = [&state = state_, setting] { return state.value(setting); };
    const auto intent = [setting](int value) { return SetSetting{setting, value}; };

    switch (spec.type) {
    case SettingSpec::Type::flag:
        return bind_check(form_.check(label_of(setting), read() != 0), read, intent);
    case SettingSpec::Type::choice: return choice(setting);
    case SettingSpec::Type::colour: return colour(setting);
    case SettingSpec::Type::number: break;
    }
    // A slider is spoken as a percentage, so it is only for what is one.
    if (spec.least == 0 && spec.most == 100) return slider(setting);
    bind_number(form_.number(label_of(setting), read()), read, intent);
}

void ControlGroup::choice(Setting setting) {
    wxChoice* const control =
        form_.choice(label_of(setting), choices_of(setting), state_.value(setting));
    control->Bind(wxEVT_CHOICE, [&bindings = bindings_, setting](wxCommandEvent& event) {
        bindings.report(SetSetting{setting, event.GetSelection()});
    });
    bindings_.bind([&state = state_, setting] { return state.value(setting); },
                   [control](int chosen) {
                       if (control->GetSelection() != chosen) control->SetSelection(chosen);
                   });
}

void ControlGroup::slider(Setting setting) {
    form_.begin(label_of(setting));
    auto* const control = new wxSlider{form_.parent(), wxID_ANY, state_.value(setting), 0, 100};
    control->SetLineSize(5);
    control->SetMinSize({control->FromDIP(120), wxDefaultCoord});
    describe(control, label_of(setting));
    form_.finish(control);

    control->Bind(wxEVT_SCROLL_CHANGED, [&bindings = bindings_, control, setting](wxScrollEvent&) {
        bindings.report(SetSetting{setting, control->GetValue()});
    });
    bindings_.bind([&state = state_, setting] { return state.value(setting); },
                   [control](int value) { control->SetValue(value); });
}

void ControlGroup::colour(Setting setting) {
    wxWindow* const parent = form_.parent();
    const Label label = label_of(setting);
    const auto read = [&state = state_, setting] { return colour_of(state, setting); };
    const int size = parent->FromDIP(18);

    form_.begin(label);
    auto* const field =
        new wxTextCtrl{parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER};
    describe(field, label);
    auto* const button = new wxBitmapButton{parent, wxID_ANY, swatch(read(), size)};
    describe(button, {tr("Choose {0} colour", label.name), tr("Opens the colour picker.")});
    form_.finish(field, button);

    bind_text(
        field, [read] { return to_hex(read()); },
        [setting](std::string text, bool) {
            return TypeColour{setting, std::move(text)};
        });
    bindings_.bind(read,
                   [button, size](Colour colour) { button->SetBitmap(swatch(colour, size)); });

    button->Bind(wxEVT_BUTTON, [&bindings = bindings_, button, read, setting](wxCommandEvent&) {
        const wxColour picked =
            wxGetColourFromUser(wxGetTopLevelParent(button),
                                {read().red, read().green, read().blue}, button->GetName());
        if (!picked.IsOk()) return;
        bindings.report(
            SetSetting{setting, Colour{picked.Red(), picked.Green(), picked.Blue()}.rgb()});
    });
}

void ControlGroup::contrast_warning() {
    auto* const warning = new WrappingLabel{form_.parent(), 1};
    form_.wide({warning});
    wxButton* const fix = make_button(form_.parent(), bindings_, Action::fix_contrast);
    form_.wide({fix});

    bindings_.bind(
        [&state = state_] { return smartmaze::contrast_warning(state.appearance().palette); },
        [warning, fix](const std::string& text) {
            if (text.empty() && fix->HasFocus()) fix->Navigate();
            warning->Show(!text.empty());
            warning->set_text(text);
            if (fix->Show(!text.empty())) update_layout(fix);
        });
}

}  // namespace smartmaze
