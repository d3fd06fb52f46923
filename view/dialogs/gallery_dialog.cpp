#include <wx/button.h>
#include <wx/dc.h>
#include <wx/image.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include <wx/checkbox.h>
#include "view/canvas/wx_image.hpp"
#include "view/controls/bindings.hpp"
#include "view/controls/form_layout.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/painting/raster.hpp"
#include "view/text/gallery_text.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

void paint_preview(wxDC& dc, wxSize size, const Maze& maze, const Appearance& appearance) {
    const Position room{static_cast<double>(size.x), static_cast<double>(size.y)};
    const Position extent = maze.grid.extent();
    const double scale = std::min(room.x / (extent.x + 1), room.y / (extent.y + 1));

    Raster raster{size.x, size.y, appearance.palette.background};
    MazePainter{raster, maze, appearance, {scale, (room - extent * scale) * 0.5}, {{}, extent}}
        .puzzle({});
    dc.DrawBitmap(wxBitmap{as_image(raster)}, 0, 0);
}

class GalleryDialog {
public:
    GalleryDialog(DialogContext context, const IntentHandler& report)
        : dialog_{context, label_of(Action::gallery).name}, gallery_{context.state.gallery},
          bindings_{context.state, [this, &report](const Intent& intent) {
                        report(intent);
                        bindings_.refresh();
                    }} {
        add_search();

        auto* const row = new wxBoxSizer{wxHORIZONTAL};
        add_list(row);
        add_details(row);
        dialog_.column()->Add(row, wxSizerFlags{1}.Expand());
        add_buttons();
    }

    bool ask() {
        bindings_.refresh();
        return dialog_.ask({tr("Play it"), tr("Opens the chosen maze.")});
    }

private:
    void add_search() {
        FormLayout form{dialog_.body()};
        const Label label{tr("Search"), tr("Part of a title or a name, or a code. Press Enter.")};
        wxTextCtrl* const field = form.text(label, "", wxTE_PROCESS_ENTER);
        wxCheckBox* const held = form.check(
            {tr("Waiting for approval"), tr("For the host of a server that holds new mazes back.")},
            false);
        dialog_.add(form.sizer());

        held->Bind(wxEVT_CHECKBOX, [this, held](wxCommandEvent&) {
            bindings_.report(GalleryRequest{GalleryRequest::How::toggle_held});
            held->SetValue(gallery_.lists_held);
        });

        field->Bind(wxEVT_TEXT_ENTER, [this, field](wxCommandEvent&) {
            bindings_.report(
                GalleryRequest{GalleryRequest::How::search, field->GetValue().utf8_string()});
            list_->SetFocus();
        });
    }

    void add_list(wxSizer* row) {
        list_ = dialog_.add_list(row, {tr("Mazes"), tr("The newest first.")}, {36, 16});
        list_->Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent&) { dialog_.EndModal(wxID_OK); });
        list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
            const auto index = static_cast<std::size_t>(event.GetSelection());
            if (index < gallery_.page.mazes.size())
                bindings_.report(
                    GalleryRequest{GalleryRequest::How::choose, gallery_.page.mazes[index].code});
        });

        bindings_.bind([this] { return lines(); },
                       [this](const wxArrayString& lines) {
                           list_->Set(lines);
                           list_->SetSelection(chosen_index());
                       });
        bindings_.bind([this] { return chosen_index(); },
                       [this](int index) {
                           if (gallery_.chosen && list_->GetSelection() != index)
                               list_->SetSelection(index);
                       });
    }

    void add_details(wxSizer* row) {
        const Label label{tr("Description"), tr("The chosen maze in words, and its best runs.")};
        wxTextCtrl* const reader = dialog_.add_reader(row, label, {36, 16});

        const auto paint = [this](wxDC& dc, wxSize size) {
            if (gallery_.chosen)
                paint_preview(dc, size, gallery_.chosen->document.maze,
                              bindings_.state.appearance());
        };
        auto* const preview = new PicturePanel{dialog_.body(), {280, 280}, paint};
        row->Add(preview, wxSizerFlags{36}.Expand().DoubleBorder(wxRIGHT | wxTOP));

        bindings_.bind([this] { return gallery_.chosen ? describe_details(*gallery_.chosen) : ""; },
                       [reader, preview](const std::string& text) {
                           reader->ChangeValue(wx(text));
                           reader->SetInsertionPoint(0);
                           preview->Refresh();
                       });
    }

    void add_buttons() {
        auto* const row = new wxBoxSizer{wxHORIZONTAL};
        const auto add = [&](const Label& label, GalleryRequest::How how) {
            wxButton* const button = make_button(dialog_.body(), label.name, label, [this, how] {
                bindings_.report(GalleryRequest{how});
                list_->SetFocus();
            });
            row->Add(button, wxSizerFlags{}.Border(wxRIGHT));
            return button;
        };
        add({tr("Remove"), tr("For whoever published the chosen maze, or the host.")},
            GalleryRequest::How::remove);
        wxButton* const approve = add({tr("Approve"), tr("Lets everyone see the chosen maze.")},
                                      GalleryRequest::How::approve);
        bindings_.bind([this] { return gallery_.lists_held; },
                       [approve](bool wanted) {
                           if (approve->Show(wanted)) update_layout(approve);
                       });
        wxButton* const more =
            add({tr("Show more"), tr("Lists earlier mazes.")}, GalleryRequest::How::more);
        bindings_.bind([this] { return gallery_.page.mazes.size() < gallery_.page.total; },
                       [more](bool wanted) {
                           if (more->Show(wanted)) update_layout(more);
                       });
        dialog_.add(row);
    }

    wxArrayString lines() const {
        wxArrayString lines;
        for (const online::Listing& listing : gallery_.page.mazes)
            lines.push_back(wx(describe_listing(listing)));
        if (lines.empty()) lines.push_back(wx(tr("No mazes found.")));
        return lines;
    }

    int chosen_index() const {
        const auto& mazes = gallery_.page.mazes;
        const std::string code = gallery_.chosen ? gallery_.chosen->listing.code : "";
        const auto found = std::ranges::find(mazes, code, &online::Listing::code);
        return found == mazes.end() ? 0 : static_cast<int>(found - mazes.begin());
    }

    Dialog dialog_;
    const GalleryState& gallery_;
    Bindings bindings_;
    wxListBox* list_ = nullptr;
};

}  // namespace

bool browse_gallery(DialogContext context, const IntentHandler& report) {
    return GalleryDialog{context, report}.ask();
}

}  // namespace smartmaze
