#pragma once

#include <wx/print.h>

#include "view/scene/worksheet.hpp"

namespace smartmaze {

void draw_lettering(wxDC& dc, const std::vector<Lettering>& words);

/// A worksheet for the printer, laid out for whatever paper it has.
class Printout : public wxPrintout {
public:
    Printout(const Document& document, WorksheetPlan plan, const wxPrintData& job);

    void OnPreparePrinting() override;
    void GetPageInfo(int* least, int* most, int* from, int* to) override;
    bool HasPage(int page) override { return page >= 1 && page <= page_count_; }
    bool OnPrintPage(int page) override;

private:
    const Document& document_;
    WorksheetPlan plan_;
    const wxPrintData& job_;
    int page_count_;
};

}  // namespace smartmaze
