#pragma once

#include <SDL.h>

#include <vector>

namespace smartmaze::test {

/// One of SDL's virtual joysticks, plugged in for as long as it lives.
class VirtualGamepad {
public:
    struct Rumble {
        Uint16 heavy;
        Uint16 light;
    };

    VirtualGamepad() {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 heavy, Uint16 light) {
            if (heavy > 0 || light > 0)
                static_cast<VirtualGamepad*>(self)->rumbles.push_back({heavy, light});
            return 0;
        };
        index_ = SDL_JoystickAttachVirtualEx(&description);
        joystick_ = SDL_JoystickOpen(index_);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }

    ~VirtualGamepad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }

    VirtualGamepad(const VirtualGamepad&) = delete;
    VirtualGamepad& operator=(const VirtualGamepad&) = delete;

    void hold(SDL_GameControllerButton button, bool is_down) {
        SDL_JoystickSetVirtualButton(joystick_, button, is_down ? SDL_PRESSED : SDL_RELEASED);
    }

    /// From -1 to 1. A trigger rests at -1.
    void tilt(SDL_GameControllerAxis axis, double amount) {
        SDL_JoystickSetVirtualAxis(joystick_, axis,
                                   static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
    }

    /// Whether SDL has yet polled the button in that state.
    bool is_seen(SDL_GameControllerButton button, bool is_down) const {
        return (SDL_JoystickGetButton(joystick_, button) != 0) == is_down;
    }

    std::vector<Rumble> rumbles;

private:
    int index_;
    SDL_Joystick* joystick_;
};

}  // namespace smartmaze::test
