#include <wx/dc.h>

#include <cmath>

#include <wx/print.h>
#include "view/book/page_painter.hpp"
#include "view/dialogs/dialogs.hpp"
#include "view/dialogs/message_boxes.hpp"
#include "view/platform/platform.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

wxPoint point_of(Position position) {
    return {rounded(position.x), rounded(position.y)};
}

/// Paints in lines and shapes, so that a printer keeps them sharp.
class DcSurface : public PageSurface {
public:
    explicit DcSurface(wxDC& dc) : dc_{dc} {}

    /// An arc goes as short lines, since printers disagree about the ends of their own arcs.
    void stroke(const Curve& curve, double width, Colour colour) override {
        constexpr double tolerance = 0.25;
        std::vector<Position> trace;
        curve.trace(tolerance, trace);
        trace.push_back(curve.to);

        dc_.SetPen(wxPen{wx_colour(colour), rounded(width)});
        for (std::size_t i = 1; i < trace.size(); ++i)
            dc_.DrawLine(point_of(trace[i - 1]), point_of(trace[i]));
    }

    void disc(Position centre, double radius, Colour colour) override {
        fill_with(colour);
        dc_.DrawCircle(point_of(centre), rounded(radius));
    }

    void polygon(std::span<const Position> corners, Colour colour) override {
        std::vector<wxPoint> points;
        for (const Position corner : corners) points.push_back(point_of(corner));
        fill_with(colour);
        dc_.DrawPolygon(static_cast<int>(points.size()), points.data());
    }

    void text(const TextLine& line) override {
        // What a point is differs from one device to the next, so the size is found by measuring.
        const wxFont trial{wxFontInfo{48}.Family(wxFONTFAMILY_SWISS).Bold(line.style.is_bold)};
        dc_.SetFont(trial);
        const double factor =
            line.width * units_per_millimetre / std::max(dc_.GetTextExtent(wx(line.text)).x, 1);
        dc_.SetFont(trial.Scaled(std::max(0.03F, static_cast<float>(factor))));

        wxSize size;
        int descent = 0;
        dc_.GetTextExtent(wx(line.text), &size.x, &size.y, &descent);
        dc_.SetTextForeground(*wxBLACK);
        dc_.DrawText(wx(line.text),
                     point_of(line.start * units_per_millimetre) - wxPoint{0, size.y - descent});
    }

private:
    static wxColour wx_colour(Colour colour) { return {colour.red, colour.green, colour.blue}; }

    void fill_with(Colour colour) {
        // With a pen of any other colour, a polygon leaves GTK's printer DC wrong about its ink.
        dc_.SetPen(wxPen{wx_colour(colour)});
        dc_.SetBrush(wxBrush{wx_colour(colour)});
    }

    wxDC& dc_;
};

class BookPrintout : public wxPrintout {
public:
    BookPrintout(const Book& book, const wxPrintData& job)
        : wxPrintout{wx(book.options.title.empty() ? tr("SmartMaze") : book.options.title)},
          book_{book}, job_{job} {}

    void OnPreparePrinting() override { centre_pages(job_); }
    bool HasPage(int page) override { return page >= 1 && page <= std::ssize(book_.pages); }

    void GetPageInfo(int* least, int* most, int* from, int* to) override {
        *least = *from = 1;
        *most = *to = static_cast<int>(book_.pages.size());
    }

    /// At its true size in the middle of the sheet, unless more than its margins would be lost.
    bool OnPrintPage(int page) override {
        constexpr double spare_margins = 16;
        wxSize sheet;
        GetPageSizeMM(&sheet.x, &sheet.y);
        const double shrinking = std::max({1.0, (book_.paper.x - spare_margins) / sheet.x,
                                           (book_.paper.y - spare_margins) / sheet.y});
        const Position shown = Position{1.0 * sheet.x, 1.0 * sheet.y} * shrinking;
        const wxPoint size = point_of(shown * PageSurface::units_per_millimetre);
        FitThisSizeToPage({size.x, size.y});
        const wxPoint corner =
            point_of((shown - book_.paper) * (PageSurface::units_per_millimetre / 2));
        OffsetLogicalOrigin(corner.x, corner.y);

        DcSurface surface{*GetDC()};
        paint_page(surface, book_, book_.pages.at(static_cast<std::size_t>(page - 1)));
        return true;
    }

private:
    const Book& book_;
    const wxPrintData& job_;
};

}  // namespace

bool print_book(DialogContext context, const Book& book) {
    wxPrintDialogData choices;
    choices.GetPrintData().SetOrientation(book.is_sideways() ? wxLANDSCAPE : wxPORTRAIT);
    if (book.options.paper != Paper::six_by_nine)
        choices.GetPrintData().SetPaperId(book.options.paper == Paper::a4 ? wxPAPER_A4
                                                                          : wxPAPER_LETTER);
    wxPrinter printer{&choices};
    BookPrintout printout{book, printer.GetPrintDialogData().GetPrintData()};
    if (printer.Print(context.window, &printout)) return true;

    if (wxPrinter::GetLastError() == wxPRINTER_ERROR)
        show_message(context.window, tr("SmartMaze"), tr("Printing failed. Is a printer set up?"),
                     true);
    return false;
}

}  // namespace smartmaze
