#include "view/gamepad/gamepads.hpp"

#include <SDL.h>
#include <algorithm>
#include <array>
#include <utility>

#include "model/play/walker_queries.hpp"
#include "view/gamepad/gamepad_driver.hpp"

namespace smartmaze {
namespace {

constexpr Millis first_repeat{400};
constexpr Millis later_repeats{280};

/// In the order of SDL_GameControllerButton. The Guide button is the system's.
constexpr std::array<std::string_view, 11> button_names{"A",     "B",  "X",  "Y",  "Back", "",
                                                        "Start", "L3", "R3", "LB", "RB"};
constexpr std::array<std::string_view, 4> arrow_names{"Up", "Right", "Down", "Left"};
constexpr std::array arrow_buttons{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                   SDL_CONTROLLER_BUTTON_DPAD_LEFT};

double axis_of(SDL_GameController* gamepad, SDL_GameControllerAxis axis) {
    return static_cast<double>(SDL_GameControllerGetAxis(gamepad, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

/// Where a stick points. It must be pushed further to begin than to go on, or it would stutter.
std::optional<Bearing> stick_bearing(Position tilt, bool was_pushed) {
    return length_of(tilt) > (was_pushed ? 0.35 : 0.6) ? std::optional{bearing_of(tilt)}
                                                       : std::nullopt;
}

std::string with_triggers(SDL_JoystickID id, std::string_view button) {
    SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(id);
    std::string name;
    if (axis_of(gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.6) name += "LT+";
    if (axis_of(gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.6) name += "RT+";
    return name += button;
}

bool start_sdl() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // SDL has no window to be active
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");  // nor a loop of its own, to hear of new devices
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return false;

    keep_gamepad_driver_loaded();
    return true;
}

}  // namespace

Gamepads::Gamepads() : has_sdl_{start_sdl()} {}

Gamepads::~Gamepads() {
    for (const Pad& pad : plugged_in_)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad.id));
    if (has_sdl_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<Gamepads::Event> Gamepads::poll(Millis now) {
    std::vector<Event> events;
    if (!has_sdl_) return events;

    read_events(events, now);
    for (Pad& pad : plugged_in_) {
        read_sticks(events, pad, now);
        if (pad.held_arrow && now >= pad.repeats_at)
            press_arrow(events, pad, *pad.held_arrow, now + later_repeats);
    }
    advance_rumble(now);
    return events;
}

void Gamepads::rumble(const std::vector<Pulse>& pulses, Millis now) {
    if (pulses.empty()) return;
    pulses_.assign(pulses.begin(), pulses.end());
    next_pulse_at_ = now;
    advance_rumble(now);
}

void Gamepads::read_events(std::vector<Event>& events, Millis now) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: {
            const Id id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            if (std::ranges::count(plugged_in_, id, &Pad::id) > 0 ||
                SDL_GameControllerOpen(event.cdevice.which) == nullptr)
                break;
            plugged_in_.push_back({id});
            events.emplace_back(GamepadPlugged{true});
            break;
        }
        case SDL_CONTROLLERDEVICEREMOVED:
            if (std::erase_if(plugged_in_,
                              [&](const Pad& pad) { return pad.id == event.cdevice.which; }) == 0)
                break;
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            events.emplace_back(GamepadPlugged{false});
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            for (Pad& pad : plugged_in_) {
                if (pad.id == event.cbutton.which)
                    read_button(events, pad, event.cbutton.button,
                                event.type == SDL_CONTROLLERBUTTONDOWN, now);
            }
            break;
        default: break;
        }
    }
}

void Gamepads::read_button(std::vector<Event>& events, Pad& pad, std::size_t button, bool is_down,
                           Millis now) {
    const auto arrow = static_cast<std::size_t>(
        std::ranges::find(arrow_buttons, static_cast<SDL_GameControllerButton>(button)) -
        arrow_buttons.begin());
    if (!is_down) {
        if (pad.held_arrow == arrow) pad.held_arrow.reset();
        return;
    }
    last_used_ = pad.id;
    if (arrow < arrow_buttons.size()) press_arrow(events, pad, arrow, now + first_repeat);
    if (button < button_names.size() && !button_names[button].empty())
        events.emplace_back(Key{gamepad_prefix} + with_triggers(pad.id, button_names[button]));
}

void Gamepads::read_sticks(std::vector<Event>& events, Pad& pad, Millis now) {
    SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(pad.id);
    const auto tilt = [&](SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
        return Position{axis_of(gamepad, x), axis_of(gamepad, y)};
    };

    // A stick keeps its arrow until it is well past the diagonal.
    const auto left = stick_bearing(tilt(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY),
                                    pad.stick_arrow.has_value());
    if (!left) {
        if (pad.held_arrow == std::exchange(pad.stick_arrow, {})) pad.held_arrow.reset();
    } else if (!pad.stick_arrow ||
               std::abs(turn_between(static_cast<Bearing>(*pad.stick_arrow) * 90, *left)) > 60) {
        pad.stick_arrow = quarter_of(*left);
        press_arrow(events, pad, *pad.stick_arrow, now + first_repeat);
    }

    const auto right = stick_bearing(tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY),
                                     pad.pointing.has_value());
    if (right && pad.pointing ? std::abs(turn_between(*pad.pointing, *right)) >= 10
                              : right != pad.pointing)
        events.emplace_back(PointStick{pad.pointing = right});
}

void Gamepads::press_arrow(std::vector<Event>& events, Pad& pad, std::size_t quarter,
                           Millis repeats_at) {
    const bool is_second = plugged_in_.size() > 1 && pad.id == plugged_in_[1].id;
    events.emplace_back(Key{is_second ? second_gamepad_prefix : gamepad_prefix} +
                        with_triggers(pad.id, arrow_names.at(quarter)));
    pad.held_arrow = quarter;
    pad.repeats_at = repeats_at;
    last_used_ = pad.id;
}

void Gamepads::advance_rumble(Millis now) {
    if (pulses_.empty() || now < next_pulse_at_) return;

    const Pulse pulse = pulses_.front();
    pulses_.pop_front();
    next_pulse_at_ = now + pulse.length;
    if (SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(last_used_)) {
        SDL_GameControllerRumble(gamepad, static_cast<Uint16>(pulse.heavy * SDL_MAX_UINT16),
                                 static_cast<Uint16>(pulse.light * SDL_MAX_UINT16),
                                 static_cast<Uint32>(pulse.length.count()));
    }
}

}  // namespace smartmaze
