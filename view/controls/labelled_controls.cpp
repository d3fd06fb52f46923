#include "view/controls/labelled_controls.hpp"

#include <wx/button.h>
#include <wx/settings.h>
#include <wx/spinctrl.h>

#include "model/text_utils.hpp"
#include "view/platform/platform.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

void describe(wxWindow* control, const Label& label) {
    control->SetName(wx(label.name));
    control->SetHelpText(wx(label.help));
    control->SetToolTip(wx(label.help));
    name_for_screen_reader(control, label);
}

Label label_of_focus() {
    for (wxWindow* window = wxWindow::FindFocus(); window != nullptr;
         window = window->GetParent()) {
        if (!window->GetHelpText().empty())
            return {window->GetName().utf8_string(), window->GetHelpText().utf8_string()};
    }
    return {};
}

wxFont text_font(const Settings& settings) {
    return wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT)
        .Scaled(settings.get<float>(Setting::text_percent) / 100);
}

wxButton* make_button(wxWindow* parent, const std::string& text, const Label& label,
                      std::function<void()> on_press) {
    const long style = length_of(text) == 1 ? wxBU_EXACTFIT : 0;
    auto* const button =
        new wxButton{parent, wxID_ANY, wx(text), wxDefaultPosition, wxDefaultSize, style};
    describe(button, label);
    button->Bind(wxEVT_BUTTON, [press = std::move(on_press)](wxCommandEvent&) { press(); });

    // A target is at least 24 pixels each way.
    button->SetMinSize({wxDefaultCoord, std::max(button->GetBestSize().y, parent->FromDIP(26))});
    return button;
}

wxButton* make_button(wxWindow* parent, const Bindings& bindings, Action action) {
    return make_button(parent, button_text_of(action), label_of(action),
                       [&bindings, action] { bindings.report(action); });
}

wxSpinCtrl* make_number(wxWindow* parent, const Label& label, int value) {
    constexpr int most = 999'999'999;
    auto* const field = new wxSpinCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                       wxSP_ARROW_KEYS | wxTE_PROCESS_ENTER, 0, most, value);
    field->SetMinSize(field->GetSizeFromText("0000"));
    let_field_shrink(field);
    describe(field, label);
    return field;
}

}  // namespace smartmaze
