#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/generator_controller.hpp"

namespace smartmaze {

/// Prints the open maze or a book of others like it, on paper or as a PDF.
class PrintController : Controller {
public:
    PrintController(const GameState& state, Feedback& feedback, TaskRunner& tasks, Prompts& prompts,
                    Printer& printer, DocumentController& documents,
                    const GeneratorController& generator, SettingsController& settings)
        : Controller{state, feedback}, tasks_{tasks}, prompts_{prompts}, printer_{printer},
          documents_{documents}, generator_{generator}, settings_{settings} {}

    void print();
    void make_book();

private:
    /// True if the pages were printed or saved.
    bool ask_and_send(BookForm& form);
    bool save(const Book& book);

    TaskRunner& tasks_;
    Prompts& prompts_;
    Printer& printer_;
    DocumentController& documents_;
    const GeneratorController& generator_;
    SettingsController& settings_;
};

}  // namespace smartmaze
