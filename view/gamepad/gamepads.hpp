#pragma once

#include <deque>
#include <variant>
#include <vector>

#include "view/gamepad/rumble.hpp"
#include "view/intent.hpp"

namespace smartmaze {

/// All the gamepads that are plugged in, through SDL. Only the arrows of the second are told apart.
class Gamepads {
public:
    /// A button as a Key, such as "Pad RT+Up". The left stick counts as the d-pad, and both repeat.
    using Event = std::variant<Key, PointStick, GamepadPlugged>;

    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// What has happened since the last call. It also carries a rumble on.
    std::vector<Event> poll(Millis now);
    bool any_is_plugged_in() const { return !plugged_in_.empty(); }

    /// On the gamepad that was used last, in place of any rumble under way.
    void rumble(const std::vector<Pulse>& pulses, Millis now);

private:
    /// SDL's instance id.
    using Id = int;

    struct Pad {
        Id id;
        std::optional<std::size_t> held_arrow{};   ///< In quarter turns from Up.
        std::optional<std::size_t> stick_arrow{};  ///< The same for the left stick alone.
        Millis repeats_at{};
        std::optional<Bearing> pointing{};
    };

    void read_events(std::vector<Event>& events, Millis now);
    void read_button(std::vector<Event>& events, Pad& pad, std::size_t button, bool is_down,
                     Millis now);
    void read_sticks(std::vector<Event>& events, Pad& pad, Millis now);
    void press_arrow(std::vector<Event>& events, Pad& pad, std::size_t quarter, Millis repeats_at);
    void advance_rumble(Millis now);

    bool has_sdl_;
    std::vector<Pad> plugged_in_;
    Id last_used_ = -1;

    std::deque<Pulse> pulses_;
    Millis next_pulse_at_{};
};

}  // namespace smartmaze
