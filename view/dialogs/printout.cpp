#include "view/dialogs/printout.hpp"

#include <wx/dc.h>

#include <cmath>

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
class DcSurface : public Surface {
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

private:
    static wxColour wx_colour(Colour colour) { return {colour.red, colour.green, colour.blue}; }

    void fill_with(Colour colour) {
        // With a pen of any other colour, a polygon leaves GTK's printer DC wrong about its ink.
        dc_.SetPen(wxPen{wx_colour(colour)});
        dc_.SetBrush(wxBrush{wx_colour(colour)});
    }

    wxDC& dc_;
};

}  // namespace

void draw_text_lines(wxDC& dc, const std::vector<TextLine>& words) {
    dc.SetTextForeground(*wxBLACK);
    for (const auto& [centre, height, most_width, text] : words) {
        if (text.empty()) continue;

        // What a point is differs from one device to the next, so the size is found by measuring.
        const wxFont trial{wxFontInfo{48}.Family(wxFONTFAMILY_SWISS).Bold()};
        dc.SetFont(trial);
        const wxSize measured = dc.GetTextExtent(wx(text));
        const double factor = std::min(height / measured.y, most_width / std::max(measured.x, 1));
        dc.SetFont(trial.Scaled(std::max(0.03F, static_cast<float>(factor))));
        dc.DrawText(wx(text), point_of(centre) - dc.GetTextExtent(wx(text)) / 2);
    }
}

Printout::Printout(const PuzzleSource& puzzles, WorksheetOptions options, const wxPrintData& job)
    : wxPrintout{wx(options.title.empty() ? tr("SmartMaze") : options.title)}, puzzles_{puzzles},
      options_{std::move(options)}, job_{job}, page_count_{
                                                   Worksheet{puzzles, options_, {}}.page_count()} {}

void Printout::OnPreparePrinting() {
    centre_pages(job_);
}

void Printout::GetPageInfo(int* least, int* most, int* from, int* to) {
    *least = *from = 1;
    *most = *to = page_count_;
}

bool Printout::OnPrintPage(int page) {
    constexpr int units_per_millimetre = 20;
    wxSize paper;
    GetPageSizeMM(&paper.x, &paper.y);
    FitThisSizeToPage(paper * units_per_millimetre);

    DcSurface surface{*GetDC()};
    const Worksheet sheet{
        puzzles_, options_, {static_cast<double>(paper.x), static_cast<double>(paper.y)}};
    draw_text_lines(*GetDC(), sheet.paint(surface, page - 1, units_per_millimetre));
    return true;
}

}  // namespace smartmaze
