#include "view/window/banner.hpp"

#include <wx/button.h>
#include <wx/sizer.h>

#include "view/console/controls.hpp"
#include "view/console/paragraph.hpp"
#include "view/narration/status_line.hpp"

namespace smartmaze {

namespace {

void show_part(wxWindow* part, bool shown) {
    if (part->Show(shown)) lay_out_around(part);
}

}  // namespace

Banner::Banner(wxWindow* parent, const State& state, Report report)
    : wxPanel{parent}, wiring_{state, std::move(report)} {
    m_container.DisableSelfFocus();  // or Tab would stop on it while its buttons are hidden

    auto* const status = new Paragraph{this, 1};
    wiring_.show([&state] { return shown_status(state); },
                 [status](const std::string& text) { status->set_text(text); });

    Paragraph* const notice = add_bold_text([&state] { return state.notice.text; });
    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    row->Add(notice, wxSizerFlags{1}.CentreVertical());

    using Kind = Notice::Kind;
    const auto add_button = [&](Action action, const std::vector<Kind>& kinds) {
        wxButton* const button = make_button(this, wiring_, action);
        row->Add(button, wxSizerFlags{}.CentreVertical().Border(wxLEFT));
        wiring_.show([&state, kinds] { return std::ranges::count(kinds, state.notice.kind) > 0; },
                     [button](bool shown) { show_part(button, shown); });
    };
    add_button(Action::tutorial, {Kind::offer});
    add_button(Action::end_tutorial, {Kind::offer, Kind::lesson});

    Paragraph* const options = add_bold_text([&state] { return state.scan_line; });

    auto* const column = new wxBoxSizer{wxVERTICAL};
    column->Add(status, wxSizerFlags{}.Expand().Border());
    column->Add(row, wxSizerFlags{}.Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    column->Add(options, wxSizerFlags{}.Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    SetSizer(column);
}

Paragraph* Banner::add_bold_text(const std::function<std::string()>& read) {
    auto* const paragraph = new Paragraph{this, 1};
    paragraph->SetFont(paragraph->GetFont().Bold());
    wiring_.show(read, [paragraph](const std::string& text) {
        show_part(paragraph, !text.empty());
        paragraph->set_text(text);
    });
    return paragraph;
}

}  // namespace smartmaze
