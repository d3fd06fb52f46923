#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"

namespace smartmaze {

/// Prints worksheets: it makes and solves the mazes, and remembers the last options.
class PrintController : Controller {
public:
    PrintController(const GameState& state, Feedback& feedback, Printer& printer,
                    DocumentController& documents)
        : Controller{state, feedback}, printer_{printer}, documents_{documents} {}

    void print();

private:
    Printer& printer_;
    DocumentController& documents_;
    WorksheetOptions last_options_;
};

}  // namespace smartmaze
