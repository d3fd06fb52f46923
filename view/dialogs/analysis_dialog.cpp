#include <wx/bitmap.h>
#include <wx/dc.h>
#include <wx/image.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include "view/canvas/heat_map.hpp"
#include "view/canvas/wx_image.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// The map, and under it the scale of its colours.
void paint_figure(wxDC& dc, wxSize size, const Maze& maze, const HeatMap& map) {
    const int line = dc.GetCharHeight();
    const int bar = std::max(size.y - line * 2, 1);
    Raster raster{size.x, bar + line * 2 / 3, Colour::of(0xFFFFFF)};
    Raster picture{size.x, bar, Colour::of(0xFFFFFF)};
    paint_heat_map(picture, maze, map);

    for (int y = 0; y < raster.height(); ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto heat = static_cast<std::uint8_t>(1 + x * HeatMap::hottest / size.x);
            raster.at(x, y) = y < bar ? picture.at(x, y) : heat_colour(heat);
        }
    }
    dc.DrawBitmap(wxBitmap{as_image(raster)}, 0, 0);

    const wxRect legend{0, size.y - line, size.x, line};
    dc.DrawLabel(wx(tr("Start")), legend, wxALIGN_LEFT);
    dc.DrawLabel(wx(tr_count("{0} move away", "{0} moves away", map.farthest_moves)), legend,
                 wxALIGN_RIGHT);
}

}  // namespace

void show_analysis(DialogContext context, const Analysis& analysis, const HeatMap& map) {
    const Maze& maze = context.state.maze();
    std::string text;
    for (const std::string& line : describe_analysis(analysis)) text += line + '\n';
    for (const std::string& line : describe_heat(maze.grid, map)) text += '\n' + line;

    Dialog dialog{context, label_of(Action::analyse).name};
    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    const Label label{
        tr("Figures"),
        tr("The difficulty is a simulated walker's, and has not been tried on people.")};
    wxTextCtrl* const reader = dialog.add_reader(row, label, {48, 16});
    reader->ChangeValue(wx(text));
    reader->SetInsertionPoint(0);

    const auto paint = [&](wxDC& dc, wxSize size) { paint_figure(dc, size, maze, map); };
    row->Add(new PicturePanel{dialog.body(), {420, 440}, paint},
             wxSizerFlags{48}.Expand().DoubleBorder(wxRIGHT | wxTOP));
    dialog.column()->Add(row, wxSizerFlags{1}.Expand());
    dialog.show_with_close_button();
}

}  // namespace smartmaze
