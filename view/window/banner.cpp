#include "view/window/banner.hpp"

#include <wx/button.h>
#include <wx/sizer.h>

#include "view/console/controls.hpp"
#include "view/console/paragraph.hpp"
#include "view/narration/status_line.hpp"

namespace smartmaze {

Banner::Banner(wxWindow* parent, const State& state, Report report)
    : wxPanel{parent}, wiring_{state, std::move(report)} {
    auto* const status = new Paragraph{this, 1};
    wiring_.show([&state] { return state.scanning() ? state.scan_line : shown_status(state); },
                 [status](const std::string& text) { status->set_text(text); });

    auto* const notice = new Paragraph{this, 1};
    notice->SetFont(notice->GetFont().Bold());
    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    row->Add(notice, wxSizerFlags{1}.CentreVertical());

    using Kind = Notice::Kind;
    const auto add_button = [&](Action action, const std::vector<Kind>& kinds) {
        wxButton* const button = make_button(this, wiring_, action);
        row->Add(button, wxSizerFlags{}.CentreVertical().Border(wxLEFT));
        wiring_.show([&state, kinds] { return std::ranges::count(kinds, state.notice.kind) > 0; },
                     [button](bool shown) { button->Show(shown); });
    };
    add_button(Action::tutorial, {Kind::offer});
    add_button(Action::end_tutorial, {Kind::offer, Kind::lesson});

    wiring_.show([&state] { return state.notice.text; },
                 [this, notice](const std::string& text) {
                     notice->Show(!text.empty());
                     notice->set_text(text);
                     InvalidateBestSize();
                     GetParent()->Layout();
                 });

    auto* const column = new wxBoxSizer{wxVERTICAL};
    column->Add(status, wxSizerFlags{}.Expand().Border());
    column->Add(row, wxSizerFlags{}.Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    SetSizer(column);
}

}  // namespace smartmaze
