#include "view/gamepad/gamepads.hpp"

#include <SDL.h>
#include <algorithm>
#include <array>
#include <utility>

#include "model/play/walker_queries.hpp"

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

bool start_sdl() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // SDL has no window to be active
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");  // nor a loop of its own, to hear of new devices
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

}  // namespace

Gamepads::Gamepads() : has_sdl_{start_sdl()} {}

Gamepads::~Gamepads() {
    for (const Id id : plugged_in_) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (has_sdl_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<Gamepads::Event> Gamepads::poll(Millis now) {
    std::vector<Event> events;
    if (!has_sdl_) return events;

    read_events(events, now);
    read_sticks(events, now);
    if (held_arrow_ && now >= repeats_at_) press_arrow(events, *held_arrow_, now + later_repeats);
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
            if (std::ranges::count(plugged_in_, id) > 0 ||
                SDL_GameControllerOpen(event.cdevice.which) == nullptr)
                break;
            plugged_in_.push_back(id);
            events.emplace_back(GamepadPlugged{true});
            break;
        }
        case SDL_CONTROLLERDEVICEREMOVED:
            if (std::erase(plugged_in_, event.cdevice.which) == 0) break;
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            held_arrow_.reset();
            events.emplace_back(GamepadPlugged{false});
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 3)
                in_use_ = event.caxis.which;
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: {
            const std::size_t button = event.cbutton.button;
            const auto arrow = static_cast<std::size_t>(
                std::ranges::find(arrow_buttons, static_cast<SDL_GameControllerButton>(button)) -
                arrow_buttons.begin());
            if (event.type == SDL_CONTROLLERBUTTONUP) {
                if (held_arrow_ == arrow) held_arrow_.reset();
                break;
            }
            in_use_ = event.cbutton.which;
            if (arrow < arrow_buttons.size()) press_arrow(events, arrow, now + first_repeat);
            if (button < button_names.size() && !button_names[button].empty())
                events.emplace_back(with_triggers(button_names[button]));
            break;
        }
        default: break;
        }
    }
}

void Gamepads::read_sticks(std::vector<Event>& events, Millis now) {
    SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(in_use_);
    const auto tilt = [&](SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
        return gamepad != nullptr ? Position{axis_of(gamepad, x), axis_of(gamepad, y)} : Position{};
    };

    // A stick keeps its arrow until it is well past the diagonal.
    const auto left = stick_bearing(tilt(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY),
                                    stick_arrow_.has_value());
    if (!left) {
        if (held_arrow_ == std::exchange(stick_arrow_, {})) held_arrow_.reset();
    } else if (!stick_arrow_ ||
               std::abs(turn_between(static_cast<Bearing>(*stick_arrow_) * 90, *left)) > 60) {
        stick_arrow_ = quarter_of(*left);
        press_arrow(events, *stick_arrow_, now + first_repeat);
    }

    const auto right = stick_bearing(tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY),
                                     pointing_.has_value());
    if (right && pointing_ ? std::abs(turn_between(*pointing_, *right)) >= 10 : right != pointing_)
        events.emplace_back(PointStick{pointing_ = right});
}

void Gamepads::press_arrow(std::vector<Event>& events, std::size_t quarter, Millis repeats_at) {
    Key key = with_triggers(arrow_names.at(quarter));
    if (plugged_in_.size() > 1 && in_use_ == plugged_in_[1])
        key.replace(0, gamepad_prefix.size(), second_gamepad_prefix);
    events.emplace_back(std::move(key));
    held_arrow_ = quarter;
    repeats_at_ = repeats_at;
}

Key Gamepads::with_triggers(std::string_view button) const {
    SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(in_use_);
    Key key{gamepad_prefix};
    if (axis_of(gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.6) key += "LT+";
    if (axis_of(gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.6) key += "RT+";
    return key += button;
}

void Gamepads::advance_rumble(Millis now) {
    if (pulses_.empty() || now < next_pulse_at_) return;

    const Pulse pulse = pulses_.front();
    pulses_.pop_front();
    next_pulse_at_ = now + pulse.length;
    if (SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(in_use_)) {
        SDL_GameControllerRumble(gamepad, static_cast<Uint16>(pulse.heavy * SDL_MAX_UINT16),
                                 static_cast<Uint16>(pulse.light * SDL_MAX_UINT16),
                                 static_cast<Uint32>(pulse.length.count()));
    }
}

}  // namespace smartmaze
