#include <wx/dc.h>
#include <wx/textctrl.h>

#include "model/edit/silhouette.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/painting/raster.hpp"
#include "view/platform/platform.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

Raster fitted_silhouette(const GreyPicture& silhouette, wxSize size, const Palette& palette) {
    const double scale =
        0.94 * std::min(1.0 * size.x / silhouette.width, 1.0 * size.y / silhouette.height);
    Raster raster{size.x, size.y, palette.background};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const double column = (x - size.x / 2.0) / scale + silhouette.width / 2.0;
            const double row = (y - size.y / 2.0) / scale + silhouette.height / 2.0;
            if (column < 0 || row < 0 || column >= silhouette.width || row >= silhouette.height)
                continue;
            if (silhouette.pixels[static_cast<std::size_t>(std::floor(row) * silhouette.width +
                                                           column)] == 0)
                raster.at(x, y) = palette.wall;
        }
    }
    return raster;
}

}  // namespace

bool ask_to_use_outline(DialogContext context, const Maze& sheet) {
    const GreyPicture silhouette = silhouette_of(sheet);
    Dialog dialog{context, tr("Use this outline?")};
    auto* const picture =
        new PicturePanel{dialog.body(), {480, 300}, [&](wxDC& dc, wxSize size) {
                             show_raster(dc,
                                         fitted_silhouette(silhouette, dialog.ToPhys(size),
                                                           context.state.appearance().palette),
                                         {}, wxRect{size});
                         }};
    dialog.column()->Add(picture, wxSizerFlags{1}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));

    const std::size_t cells = sheet.grid.cell_count();
    wxTextCtrl* const words = dialog.add_reader(
        dialog.column(), {tr("The outline"), tr("A picture with a plain background works best.")},
        {50, 2});
    words->SetValue(wx(tr("{0}. The figure takes {1}% of the cells.", describe_size(sheet.grid),
                          (cells - sheet.cut.size()) * 100 / cells)));
    return dialog.ask({tr("Use it"), tr("Makes a maze in this outline.")});
}

}  // namespace smartmaze
