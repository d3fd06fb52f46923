#pragma once

#include "app/control/controller.hpp"

namespace smartmaze {

/// Prints worksheets: it makes and solves the mazes, and remembers the last options.
class PrintController : Controller {
public:
    PrintController(const GameState& state, Feedback& feedback, Printer& printer)
        : Controller{state, feedback}, printer_{printer} {}

    void print();

private:
    Printer& printer_;
    WorksheetOptions last_options_;
};

}  // namespace smartmaze
