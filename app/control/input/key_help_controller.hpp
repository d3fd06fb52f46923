#pragma once

#include "app/control/controller.hpp"

namespace smartmaze {

/// The mode in which a key says what it does, and does nothing.
class KeyHelpController : Controller {
public:
    KeyHelpController(const GameState& state, Feedback& feedback, bool& is_on)
        : Controller{state, feedback}, is_on_{is_on} {}

    void toggle();
    void describe(const Key& key);

private:
    bool& is_on_;
};

}  // namespace smartmaze
