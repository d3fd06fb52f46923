#include <wx/button.h>
#include <wx/dc.h>
#include <wx/image.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include "view/console/controls.hpp"
#include "view/console/form.hpp"
#include "view/console/paragraph.hpp"
#include "view/console/wiring.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/dialogs/figure.hpp"
#include "view/narration/gallery_words.hpp"
#include "view/narration/translate.hpp"
#include "view/scene/painting.hpp"
#include "view/scene/raster.hpp"
#include "view/wx_text.hpp"

namespace smartmaze {
namespace {

void paint_preview(wxDC& dc, wxSize size, const Maze& maze, const Look& look) {
    const Position room{static_cast<double>(size.x), static_cast<double>(size.y)};
    const Position extent = maze.grid.extent();
    const double scale = std::min(room.x / (extent.x + 1), room.y / (extent.y + 1));

    Raster raster{size.x, size.y, look.palette.background};
    Painting{raster, maze, look, {scale, (room - extent * scale) * 0.5}, {{}, extent}}.puzzle({});
    dc.DrawBitmap(wxBitmap{raster.as_image()}, 0, 0);
}

class GalleryDialog {
public:
    GalleryDialog(Host host, const Report& report)
        : dialog_{host, label_of(Action::gallery).name},
          gallery_{host.state.gallery},
          wiring_{host.state, [this, &report](const Intent& intent) {
                      report(intent);
                      wiring_.refresh();
                  }} {
        add_search();

        auto* const row = new wxBoxSizer{wxHORIZONTAL};
        add_list(row);
        add_exhibit(row);
        dialog_.column()->Add(row, wxSizerFlags{1}.Expand());
        add_buttons();
    }

    bool ask() {
        wiring_.refresh();
        return dialog_.ask({tr("Play it"), tr("Opens the chosen maze.")});
    }

private:
    void add_search() {
        Form form{dialog_.body()};
        const Label label{tr("Search"), tr("Part of a title or a name, or a code. Press Enter.")};
        wxTextCtrl* const field = form.text(label, "", wxTE_PROCESS_ENTER);
        dialog_.add(form.sizer());

        field->Bind(wxEVT_TEXT_ENTER, [this, field](wxCommandEvent&) {
            wiring_.report(Browse{Browse::How::search, field->GetValue().utf8_string()});
            list_->SetFocus();
        });
    }

    void add_list(wxSizer* row) {
        list_ = dialog_.add_list(row, {tr("Mazes"), tr("The newest first.")}, {36, 16});
        list_->Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent&) { dialog_.EndModal(wxID_OK); });
        list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
            const auto index = static_cast<std::size_t>(event.GetSelection());
            if (index < gallery_.shelf.mazes.size())
                wiring_.report(Browse{Browse::How::choose, gallery_.shelf.mazes[index].code});
        });

        wiring_.show([this] { return lines(); },
                     [this](const wxArrayString& lines) {
                         list_->Set(lines);
                         list_->SetSelection(chosen_index());
                     });
        wiring_.show([this] { return chosen_index(); },
                     [this](int index) {
                         if (gallery_.chosen && list_->GetSelection() != index)
                             list_->SetSelection(index);
                     });
    }

    void add_exhibit(wxSizer* row) {
        const Label label{tr("Description"), tr("The chosen maze in words, and its best runs.")};
        wxTextCtrl* const reader = dialog_.add_reader(row, label, {36, 16});

        const auto paint = [this](wxDC& dc, wxSize size) {
            if (gallery_.chosen)
                paint_preview(dc, size, gallery_.chosen->document.maze, wiring_.state.look());
        };
        auto* const preview = new Figure{dialog_.body(), {280, 280}, paint};
        row->Add(preview, wxSizerFlags{36}.Expand().DoubleBorder(wxRIGHT | wxTOP));

        wiring_.show([this] { return gallery_.chosen ? describe_exhibit(*gallery_.chosen) : ""; },
                     [reader, preview](const std::string& text) {
                         reader->ChangeValue(wx(text));
                         reader->SetInsertionPoint(0);
                         preview->Refresh();
                     });
    }

    void add_buttons() {
        auto* const row = new wxBoxSizer{wxHORIZONTAL};
        const auto add = [&](const Label& label, Browse::How how) {
            wxButton* const button = make_button(dialog_.body(), label.name, label, [this, how] {
                wiring_.report(Browse{how});
                list_->SetFocus();
            });
            row->Add(button, wxSizerFlags{}.Border(wxRIGHT));
            return button;
        };
        add({tr("Remove"), tr("For whoever published the chosen maze, or the host.")},
            Browse::How::remove);
        wxButton* const more =
            add({tr("Show more"), tr("Lists earlier mazes.")}, Browse::How::more);
        wiring_.show([this] { return gallery_.shelf.mazes.size() < gallery_.shelf.total; },
                     [more](bool wanted) {
                         if (more->Show(wanted)) lay_out_around(more);
                     });
        dialog_.add(row);
    }

    wxArrayString lines() const {
        wxArrayString lines;
        for (const online::Listing& listing : gallery_.shelf.mazes)
            lines.push_back(wx(describe_listing(listing)));
        if (lines.empty()) lines.push_back(wx(tr("No mazes found.")));
        return lines;
    }

    int chosen_index() const {
        const auto& mazes = gallery_.shelf.mazes;
        const std::string code = gallery_.chosen ? gallery_.chosen->listing.code : "";
        const auto found = std::ranges::find(mazes, code, &online::Listing::code);
        return found == mazes.end() ? 0 : static_cast<int>(found - mazes.begin());
    }

    Dialog dialog_;
    const GalleryView& gallery_;
    Wiring wiring_;
    wxListBox* list_ = nullptr;
};

}  // namespace

bool browse_gallery(Host host, const Report& report) {
    return GalleryDialog{host, report}.ask();
}

}  // namespace smartmaze
