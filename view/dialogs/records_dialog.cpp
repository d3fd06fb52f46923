#include <wx/button.h>
#include <wx/dc.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/settings.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include "view/controls/labelled_controls.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/text/records_text.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// The past runs, the latest first. It asks for a row only when it shows it.
class HistoryTable : public wxListCtrl {
public:
    HistoryTable(wxWindow* parent, const Records& records)
        : wxListCtrl{parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                     wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL},
          records_{records} {
        describe(this, {tr("Past runs"), tr("The latest first. Enter replays the one chosen.")});
        add_columns();
        SetItemCount(static_cast<long>(records.size()));

        Bind(wxEVT_LIST_ITEM_FOCUSED, [this](wxListEvent& event) {
            if (event.GetIndex() < 0) return;  // no row has the focus any more
            name_row_for_screen_reader(this, describe_record(record_at(event.GetIndex())));
        });
        if (records.empty()) return;
        SetItemState(0, wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED,
                     wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED);
        name_row_for_screen_reader(this, describe_record(record_at(0)));
    }

    const Record& chosen() const {
        return record_at(std::max(0L, GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_FOCUSED)));
    }

private:
    const Record& record_at(long row) const {
        return records_.at(records_.size() - 1 - static_cast<std::size_t>(row));
    }

    wxString OnGetItemText(long row, long column) const override {
        return wx(record_row(record_at(row)).at(static_cast<std::size_t>(column)));
    }

    void add_columns() {
        const auto headings = record_headings();
        int all = GetCharWidth() * 4;
        for (std::size_t column = 0; column < headings.size(); ++column) {
            int width = GetTextExtent(wx(headings[column])).x;
            for (const Record& record : charted(records_))
                width = std::max(width, GetTextExtent(wx(record_row(record)[column])).x);

            width += GetCharWidth() * 3;
            AppendColumn(wx(headings[column]), wxLIST_FORMAT_LEFT, width);
            all += width;
        }
        SetMinSize({std::min(all, FromDIP(900)), FromDIP(220)});
    }

    const Records& records_;
};

void paint_chart(wxDC& dc, wxSize size, std::span<const Record> records) {
    const int line = dc.GetCharHeight();
    const int left = dc.GetTextExtent("100%").x + line / 2;
    const wxRect plot{left, line / 2, size.x - left, size.y - line * 2};
    const auto height_of = [&](int percent) {
        return plot.GetBottom() - plot.height * percent / 100;
    };

    dc.SetPen(wxPen{wxSystemSettings::GetColour(wxSYS_COLOUR_GRAYTEXT)});
    for (const int percent : {0, 50, 100}) {
        dc.DrawLine(plot.x, height_of(percent), plot.GetRight(), height_of(percent));
        dc.DrawLabel(wx(std::to_string(percent) + '%'),
                     {0, height_of(percent) - line / 2, left - line / 2, line}, wxALIGN_RIGHT);
    }

    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush{wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT)});
    const int slot = plot.width / std::max(static_cast<int>(records.size()), 10);
    int run = 0;
    for (const Record& record : records) {
        const int x = plot.x + slot * run++;
        const int top = height_of(record.percent());
        dc.DrawRectangle(x + slot / 6, top, slot * 2 / 3, plot.GetBottom() - top);
        dc.DrawLabel(wx(std::to_string(run)), {x, plot.GetBottom() + line / 4, slot, line},
                     wxALIGN_CENTRE);
    }
}

/// It never takes the focus itself, where a screen reader would find nothing to say.
class Page : public wxPanel {
public:
    explicit Page(wxWindow* book) : wxPanel{book} {
        m_container.DisableSelfFocus();
        SetCanFocus(false);
    }
};

wxPanel* add_page(wxNotebook* book, const std::string& title) {
    auto* const page = new Page{book};
    page->SetSizer(new wxBoxSizer{wxVERTICAL});
    book->AddPage(page, wx(title));
    return page;
}

void add_lines(wxPanel* page, const Label& label, const std::vector<std::string>& lines) {
    std::string text = lines.empty() ? tr("None yet") : "";
    for (const std::string& line : lines) text += (text.empty() ? "" : "\n") + line;

    auto* const reader = new wxTextCtrl(page, wxID_ANY, wx(text), wxDefaultPosition, wxDefaultSize,
                                        wxTE_MULTILINE | wxTE_READONLY);
    describe(reader, label);
    reader->SetInsertionPoint(0);
    reader->SetMinSize(page->FromDIP(wxSize{560, 130}));
    page->GetSizer()->Add(reader, wxSizerFlags{1}.Expand().Border());
}

void add_history(wxPanel* page, const Records& records,
                 const std::function<void(PastRunChoice)>& choose) {
    auto* const table = new HistoryTable{page, records};
    const auto revisit = [table, choose](PastRunChoice::How how) {
        return [=] { choose({table->chosen().id, how}); };
    };
    table->Bind(wxEVT_LIST_ITEM_ACTIVATED,
                [replay = revisit(PastRunChoice::How::replay)](wxListEvent&) { replay(); });

    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    const auto add_button = [&](const Label& label, PastRunChoice::How how) {
        row->Add(make_button(page, label.name, label, revisit(how)),
                 wxSizerFlags{}.Border(wxRIGHT));
    };
    add_button({tr("Replay"), tr("Plays the chosen run back. Your open maze waits for you.")},
               PastRunChoice::How::replay);
    add_button({tr("Race the ghost"), tr("Plays that maze again, beside the chosen run.")},
               PastRunChoice::How::race);

    page->GetSizer()->Add(table, wxSizerFlags{1}.Expand().Border());
    page->GetSizer()->Add(row, wxSizerFlags{}.Border(wxLEFT | wxBOTTOM));
}

}  // namespace

std::optional<PastRunChoice> ask_for_past_run(DialogContext context) {
    const Records& records = context.state.scores.records;
    Dialog dialog{context, label_of(Action::records).name};

    auto* const totals = new WrappingLabel{dialog.body(), 1};
    totals->set_text(describe_totals(records));
    auto* const book = new wxNotebook{dialog.body(), wxID_ANY};
    describe(book, {tr("Record pages"), tr("Left and Right turn the pages.")});
    book->UnsetToolTip();

    std::optional<PastRunChoice> chosen;
    if (!records.empty()) {
        add_history(add_page(book, tr("Past runs")), records, [&](PastRunChoice which) {
            chosen = which;
            dialog.EndModal(wxID_OK);
        });

        wxPanel* const progress = add_page(book, tr_in("records", "Progress"));
        const auto chart = [&](wxDC& dc, wxSize size) { paint_chart(dc, size, charted(records)); };
        progress->GetSizer()->Add(new PicturePanel{progress, {400, 150}, chart},
                                  wxSizerFlags{1}.Expand().Border());
        add_lines(progress,
                  {tr_in("records", "Progress"),
                   tr("The scores of your last 20 runs, as the chart shows them.")},
                  describe_progress(records));
        add_lines(add_page(book, tr("Bests")),
                  {tr("Bests"),
                   tr("For each mode and size of generated maze, with no hint or solution.")},
                  describe_bests(records));
    }

    std::vector lines = describe_achievements(records);
    lines.insert(lines.begin(), describe_totals(records));
    wxPanel* const achievements = add_page(book, tr("Achievements"));
    add_lines(achievements, {tr("Achievements"), tr("Twelve things to try.")}, lines);
    achievements->SetMinSize(achievements->FromDIP(wxSize{640, 330}));

    dialog.column()->Add(totals, wxSizerFlags{}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    dialog.column()->Add(book, wxSizerFlags{1}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    dialog.CallAfter([book] { book->GetPage(0)->GetChildren().front()->SetFocus(); });
    dialog.show_with_close_button();
    return chosen;
}

}  // namespace smartmaze
