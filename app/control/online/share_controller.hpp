#pragma once

#include "app/control/control_context.hpp"
#include "app/control/document/generator_controller.hpp"

namespace smartmaze {

/// Passes mazes between players with no server: as share codes, and as challenges.
class ShareController {
public:
    ShareController(ControlContext& context, GeneratorController& generator)
        : context_{context}, state_{context.state}, generator_{generator} {}

    void show_code();
    void enter_code();
    void send_challenge();

private:
    void save_challenge(const std::string& text);

    ControlContext& context_;
    GameState& state_;
    GeneratorController& generator_;
};

}  // namespace smartmaze
