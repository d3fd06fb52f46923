#include "view/gamepad/rumble.hpp"

#include <algorithm>

namespace smartmaze {

std::vector<Pulse> rumble_for(std::span<const Sound> sounds) {
    using namespace std::chrono_literals;
    const auto find = [&](Cue cue) { return std::ranges::find(sounds, cue, &Sound::cue); };
    const auto has = [&](Cue cue) { return find(cue) != sounds.end(); };

    // They differ in rhythm, since some gamepads have only one motor.
    if (has(Cue::lost)) return {{700ms, 1, 0.5}};
    if (has(Cue::goal)) return {{80ms, 0, 1}, {60ms}, {80ms, 0, 1}, {60ms}, {400ms, 0.6, 1}};
    if (has(Cue::snake))
        return {{30ms, 0, 1}, {30ms}, {30ms, 0, 1}, {30ms}, {30ms, 0, 1}, {30ms}, {30ms, 0, 1}};
    if (has(Cue::bump)) return {{110ms, 1, 0}};
    if (has(Cue::ball) || (has(Cue::key) && !find(Cue::key)->from))
        return {{40ms, 0, 0.4}, {30ms}, {40ms, 0, 0.7}, {30ms}, {90ms, 0, 1}};
    if (has(Cue::junction)) return {{45ms, 0, 0.8}, {70ms}, {45ms, 0, 0.8}};
    if (!has(Cue::pursuer)) return {};

    const double strength = 0.25 + 0.75 * find(Cue::pursuer)->strength;
    return {{70ms, strength, 0}, {90ms}, {180ms, strength, 0}};
}

}  // namespace smartmaze
