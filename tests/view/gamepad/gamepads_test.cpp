#include <catch2/catch_test_macros.hpp>
#include <set>
#include <utility>

#include "model/formats/json/settings_file.hpp"
#include "tests/support/virtual_gamepad.hpp"
#include "view/gamepad/gamepads.hpp"

namespace smartmaze::test {
namespace {

struct PluggedIn {
    PluggedIn() {
        pad.emplace();
        REQUIRE(after(Millis{0}) == "in;");
    }

    /// The events of the next stretch of time.
    std::string after(Millis time) {
        std::string text;
        for (const Millis end = now + time; now <= end; now += Millis{10}) {
            for (const Gamepads::Event& event : gamepads.poll(now)) {
                if (const auto* key = std::get_if<Key>(&event)) text += *key;
                if (const auto* plugged = std::get_if<GamepadPlugged>(&event))
                    text += plugged->is_in ? "in" : "out";
                if (const auto* stick = std::get_if<PointStick>(&event))
                    text += stick->bearing ? std::to_string(*stick->bearing) : "let go";
                text += ';';
            }
        }
        return text;
    }

    Millis now{};
    Gamepads gamepads;
    std::optional<VirtualGamepad> pad;
};

}  // namespace

TEST_CASE_METHOD(PluggedIn, "a gamepad's buttons are keys, with its triggers as modifiers") {
    pad->hold(SDL_CONTROLLER_BUTTON_A, true);
    CHECK(after(Millis{1000}) == "Pad A;");

    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pad->hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    CHECK(after(Millis{300}) == "Pad RT+Left;");
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    CHECK(after(Millis{500}) == "Pad Left;Pad Left;");

    pad.reset();
    CHECK(after(Millis{1000}) == "out;");
    CHECK_FALSE(gamepads.any_is_plugged_in());
}

TEST_CASE_METHOD(PluggedIn, "two gamepads each keep their own held arrow") {
    VirtualGamepad second;
    after(Millis{10});
    pad->hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    CHECK(after(Millis{100}) == "Pad Left;");
    second.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.8);
    CHECK(after(Millis{500}) == "Pad 2 Down;Pad Left;Pad 2 Down;");
}

TEST_CASE_METHOD(PluggedIn, "the left stick is the d-pad, and the right one points") {
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.2);
    CHECK(after(Millis{50}).empty());
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.8);
    CHECK(after(Millis{50}) == "Pad Down;");
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.9);
    CHECK(after(Millis{50}).empty());
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    CHECK(after(Millis{50}) == "Pad Right;");
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    CHECK(after(Millis{1000}).empty());

    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, -1);
    CHECK(after(Millis{1000}) == "270;");
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0);
    CHECK(after(Millis{50}) == "let go;");
}

TEST_CASE_METHOD(PluggedIn,
                 "a wall, a junction, a ball and the pursuer each rumble in their own way") {
    pad->hold(SDL_CONTROLLER_BUTTON_A, true);
    after(Millis{10});

    std::set<std::string> patterns;
    for (const Cue cue : {Cue::gravel, Cue::bump, Cue::junction, Cue::ball, Cue::pursuer}) {
        gamepads.rumble(rumble_for(Sounds{{cue}}), now);
        after(Millis{1000});
        std::string pattern;
        for (const auto rumble : std::exchange(pad->rumbles, {}))
            pattern += rumble.heavy > rumble.light ? 'H' : 'l';
        patterns.insert(pattern);
    }
    CHECK(patterns == std::set<std::string>{"", "H", "ll", "lll", "HH"});
}

TEST_CASE("settings from before the gamepad keep their keys and their mono, and gain its buttons") {
    auto settings = read_settings(R"({"format": "smartmaze-settings", "version": 1,
        "values": {"mono": true, "pursuer": "slow"}, "keys": {"up": ["I"], "hint": ["/"]}})");
    REQUIRE(settings);
    CHECK(settings->get<SoundOutput>(Setting::sound_output) == SoundOutput::mono);
    CHECK(settings->get<PursuerChoice>(Setting::pursuer_speed) == PursuerChoice::slow);
    CHECK(settings->keymap.keys(Action::up) == std::vector<Key>{"I", "Pad Up"});
    CHECK(settings->keymap.find("/", Scope::maze) == Action::hint);

    Settings remapped = *settings;
    remapped.keymap.add(Action::up, "Pad Y");
    remapped.set(Setting::sound_output, static_cast<int>(SoundOutput::headphones));
    CHECK(*read_settings(write_settings(remapped)) == remapped);
}

}  // namespace smartmaze::test
