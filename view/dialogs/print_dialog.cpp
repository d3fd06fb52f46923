#include <wx/checkbox.h>
#include <wx/dcclient.h>
#include <wx/image.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include "view/controls/form_layout.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/dialogs/message_boxes.hpp"
#include "view/dialogs/printout.hpp"
#include "view/painting/raster.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

constexpr Position a4{210, 297};

/// A picture of one page. The summary beside it says the same in words, so it takes no focus.
class Preview : public wxWindow {
public:
    explicit Preview(wxWindow* parent) : wxWindow{parent, wxID_ANY} {
        SetMinSize(FromDIP(wxSize{315, 446}));
        SetCanFocus(false);
        Bind(wxEVT_PAINT, [this](wxPaintEvent&) {
            wxPaintDC dc{this};
            if (page_.IsOk()) dc.DrawBitmap(page_, 0, 0);
            draw_text_lines(dc, words_);
        });
    }

    bool AcceptsFocus() const override { return false; }

    void show(const Worksheet& sheet, int page) {
        const double length = GetMinWidth() * sheet.paper().y / sheet.paper().x;
        Raster raster{GetMinWidth(), static_cast<int>(length), Colour::of(0xFFFFFF)};
        words_.clear();
        if (sheet.cell_size() >= Worksheet::least_cell) {
            // Painted large and shrunk, so that thin walls do not come out a pixel thick.
            constexpr int fineness = 4;
            Raster fine{raster.width() * fineness, raster.height() * fineness,
                        Colour::of(0xFFFFFF)};
            words_ = sheet.paint(fine, page, fine.width() / sheet.paper().x);
            for (auto& [centre, height, most_width, text] : words_) {
                centre = centre * (1.0 / fineness);
                height /= fineness;
                most_width /= fineness;
            }
            page_ = fine.as_image().ShrinkBy(fineness, fineness);
        } else {
            page_ = raster.as_image();
        }
        Refresh();
    }

private:
    wxBitmap page_;
    std::vector<TextLine> words_;
};

std::string summary_of(const Worksheet& sheet, bool bold) {
    if (sheet.cell_size() < Worksheet::least_cell)
        return tr("The cells would be under 1 mm. Use fewer to a page, or export a picture.");
    const bool too_fine = bold && sheet.cell_size() < Worksheet::least_cell_by_touch;
    return sentences(
        {tr_count("{0} page.", "{0} pages.", static_cast<std::size_t>(sheet.page_count())),
         tr("Cells are {0} mm on A4.", static_cast<int>(sheet.cell_size())),
         sheet.is_sideways() ? tr("The page is turned sideways.") : "",
         too_fine ? tr("A finger needs 8 mm: use a smaller maze.") : "",
         !bold && sheet.cell_size() < Worksheet::least_cell_for_pencil
             ? tr("That is tight for a pencil.")
             : ""});
}

class PrintDialog : public Dialog {
public:
    PrintDialog(DialogContext context, const PuzzleSource& puzzles, const WorksheetOptions& last)
        : Dialog{context, label_of(Action::print).name}, puzzles_{puzzles}, style_{last.style} {
        FormLayout form{body()};
        title_ = form.text({label_of(Action::rename).name, tr("Printed at the top of each page.")},
                           last.title);
        mazes_ = form.number(
            {tr("How many mazes"), tr("The first is this one. The rest are new, of the same "
                                      "kind, size and outline.")},
            last.mazes);
        mazes_->SetRange(1, Worksheet::most_mazes);
        per_page_ =
            form.number({tr("Mazes per page"), tr("How many mazes share a page.")}, last.per_page);
        per_page_->SetRange(1, 12);
        answers_ = form.check({tr("Answer pages"), tr("Adds the same pages with the solutions.")},
                              last.answers);
        bold_ = form.check({tr("Bold large print"),
                            tr("Heavy walls and large type, for low vision and swell paper.")},
                           last.bold);
        page_ = form.number({tr("Preview page"), tr("Which page the picture shows.")}, 1);

        auto* const left = new wxBoxSizer{wxVERTICAL};
        left->Add(form.sizer(), wxSizerFlags{}.Expand().DoubleBorder(wxLEFT | wxRIGHT));
        summary_ = add_reader(left, {tr("Summary"), tr("What will be printed.")}, {36, 4});
        preview_ = new Preview{body()};

        auto* const row = new wxBoxSizer{wxHORIZONTAL};
        row->Add(left, wxSizerFlags{1});
        row->Add(preview_);
        column()->Add(row, wxSizerFlags{}.Expand().DoubleBorder(wxTOP | wxRIGHT));

        for (const auto& type : {wxEVT_TEXT, wxEVT_CHECKBOX})
            Bind(type, [this](wxCommandEvent&) { CallAfter(&PrintDialog::update); });
        update();
    }

    WorksheetOptions options() const {
        return {title_->GetValue().utf8_string(),
                mazes_->GetValue(),
                per_page_->GetValue(),
                answers_->GetValue(),
                bold_->GetValue(),
                style_};
    }

private:
    void update() {
        const auto sheet = Worksheet::turned_to_fit(puzzles_, options(), a4);
        if (page_->GetMax() != sheet.page_count()) page_->SetRange(1, sheet.page_count());
        preview_->show(sheet, std::clamp(page_->GetValue(), 1, sheet.page_count()) - 1);
        summary_->ChangeValue(wxString::FromUTF8(summary_of(sheet, bold_->GetValue())));
    }

    const PuzzleSource& puzzles_;
    Style style_;
    wxTextCtrl* title_;
    wxSpinCtrl* mazes_;
    wxSpinCtrl* per_page_;
    wxCheckBox* answers_;
    wxCheckBox* bold_;
    wxSpinCtrl* page_;
    wxTextCtrl* summary_;
    Preview* preview_;
};

}  // namespace

bool ask_for_worksheet(DialogContext context, const PuzzleSource& puzzles,
                       WorksheetOptions& options) {
    PrintDialog dialog{context, puzzles, options};
    const bool goes_on =
        dialog.ask({label_of(Action::print).name, tr("Asks which printer to use.")});
    options = dialog.options();
    return goes_on;
}

bool print_worksheet(DialogContext context, const PuzzleSource& puzzles,
                     const WorksheetOptions& options) {
    const auto sheet = Worksheet::turned_to_fit(puzzles, options, a4);
    if (sheet.cell_size() < Worksheet::least_cell) {
        show_message(context.window, tr("SmartMaze"), summary_of(sheet, false), true);
        return false;
    }
    wxPrintDialogData choices;
    choices.GetPrintData().SetOrientation(sheet.is_sideways() ? wxLANDSCAPE : wxPORTRAIT);
    wxPrinter printer{&choices};
    Printout printout{puzzles, options, printer.GetPrintDialogData().GetPrintData()};
    if (printer.Print(context.window, &printout)) return true;

    if (wxPrinter::GetLastError() == wxPRINTER_ERROR) {
        show_message(context.window, tr("SmartMaze"), tr("Printing failed. Is a printer set up?"),
                     true);
    }
    return false;
}

}  // namespace smartmaze
