#pragma once

#include <wx/timer.h>
#include <optional>

#include "view/gamepad/gamepads.hpp"

namespace smartmaze {

/// Polls the gamepads. In the maze their buttons are the player's keys. In menus, dialogs and the
/// side panel they stand for the keys that work those.
class GamepadInput : private wxTimer {
public:
    GamepadInput(const wxWindow* maze, IntentHandler report,
                 std::function<void(const Key&)> press_in_maze);

    void rumble(const Sounds& sounds);

private:
    void Notify() override;
    void on(const Key& button);
    void navigate(const Key& button) const;
    bool is_in_maze() const;

    const wxWindow* maze_;
    IntentHandler report_;
    std::function<void(const Key&)> press_in_maze_;
    std::optional<Gamepads> gamepads_;  ///< Made a moment after the launch, which it would slow.
};

}  // namespace smartmaze
