#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"
#include "app/control/document/generator_controller.hpp"

namespace smartmaze {

/// Passes mazes between players with no server: as share codes, and as challenges.
class ShareController : Controller {
public:
    ShareController(const GameState& state, Feedback& feedback, TaskRunner& tasks, Prompts& prompts,
                    Clipboard& clipboard, DocumentController& documents,
                    GeneratorController& generator, SettingsController& settings)
        : Controller{state, feedback}, tasks_{tasks}, prompts_{prompts}, clipboard_{clipboard},
          documents_{documents}, generator_{generator}, settings_{settings} {}

    void show_code();
    void enter_code();
    void send_challenge();

private:
    void save_challenge(const std::string& text);

    TaskRunner& tasks_;
    Prompts& prompts_;
    Clipboard& clipboard_;
    DocumentController& documents_;
    GeneratorController& generator_;
    SettingsController& settings_;
};

}  // namespace smartmaze
