#pragma once

#include <wx/print.h>

#include "view/painting/worksheet.hpp"

namespace smartmaze {

void draw_text_lines(wxDC& dc, const std::vector<TextLine>& words);

/// A worksheet for the printer, laid out for whatever paper it has.
class Printout : public wxPrintout {
public:
    Printout(const PuzzleSource& puzzles, WorksheetOptions options, const wxPrintData& job);

    void OnPreparePrinting() override;
    void GetPageInfo(int* least, int* most, int* from, int* to) override;
    bool HasPage(int page) override { return page >= 1 && page <= page_count_; }
    bool OnPrintPage(int page) override;

private:
    const PuzzleSource& puzzles_;
    WorksheetOptions options_;
    const wxPrintData& job_;
    int page_count_;
};

}  // namespace smartmaze
