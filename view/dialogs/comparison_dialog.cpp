#include <wx/dc.h>
#include <wx/listbox.h>
#include <wx/settings.h>
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/text/lab_text.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

/// A row for each solver, with a bar for the cells that it visited.
void paint_table(wxDC& dc, wxSize size, std::span<const SolverResult> results) {
    const int row = size.y / (static_cast<int>(results.size()) + 1);
    const auto write = [&](int line, const std::string& name, const std::string& visited,
                           const std::string& route) {
        const wxRect area{0, line * row, size.x, row};
        dc.DrawLabel(wx(name), area, wxALIGN_CENTRE_VERTICAL);
        dc.DrawLabel(wx(visited), {area.x, area.y, size.x * 52 / 100, row},
                     wxALIGN_CENTRE_VERTICAL | wxALIGN_RIGHT);
        dc.DrawLabel(wx(route), area, wxALIGN_CENTRE_VERTICAL | wxALIGN_RIGHT);
    };
    write(0, tr("Solver"), tr("Cells visited"), tr("Route length"));

    const auto most =
        static_cast<double>(std::ranges::max_element(results, {}, &SolverResult::visited)->visited);
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT));
    for (int line = 1; const SolverResult& result : results) {
        write(line, label_of(result.solver).name, std::to_string(result.visited),
              result.route.empty() ? tr("no route") : std::to_string(result.route.size() - 1));
        dc.DrawRectangle(
            size.x * 54 / 100, line++ * row + row / 4,
            static_cast<int>(size.x * 0.3 * static_cast<double>(result.visited) / most) + 1,
            row / 2);
    }
}

}  // namespace

std::optional<Solver> show_comparison(DialogContext context,
                                      std::span<const SolverResult> results) {
    Dialog dialog{context, label_of(Action::compare_solvers).name};
    auto* const table = new PicturePanel{
        dialog.body(), {1, 1}, [&](wxDC& dc, wxSize size) { paint_table(dc, size, results); }};
    table->SetMinSize({table->GetCharWidth() * 66, table->GetCharHeight() * 12});
    dialog.column()->Add(table, wxSizerFlags{}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));

    wxListBox* const list = dialog.add_list(
        dialog.column(),
        {tr("Solvers"),
         sentences({tr("The table in words. Choose a solver to watch it."),
                    context.state.maze().pieces.empty() ? "" : pieces_ignored_text()})},
        {66, 7});
    for (const SolverResult& result : results)
        list->Append(wx(tr("{0}: {1}", label_of(result.solver).name, describe_result(result))));
    list->SetSelection(0);

    if (!dialog.ask({tr("Watch"), label_of(Action::watch_solver).help})) return std::nullopt;
    return results[static_cast<std::size_t>(std::max(0, list->GetSelection()))].solver;
}

}  // namespace smartmaze
