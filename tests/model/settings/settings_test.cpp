#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "model/formats/json/settings_file.hpp"
#include "model/random.hpp"
#include "model/settings/theme.hpp"

namespace smartmaze::test {

TEST_CASE("a colour is read as a CSS name, in hex or as rgb()") {
    for (const char* text : {"teal", " Teal ", "#008080", "rgb(0, 128, 128)", "RGB(0 128 128)",
                             "rgb(0%, 50%, 50%)", "rgb（0，128，128）"}) {
        CHECK(*parse_colour(text) == Colour::of(0x008080));
    }
    CHECK(*parse_colour("红色") == *parse_colour("red"));
    CHECK(*parse_colour("#F80") == Colour::of(0xFF8800));
    CHECK(*parse_colour("rebeccapurple") == Colour::of(0x663399));

    for (const char* text :
         {"", "tael", "#12", "#12345g", "rgb(1, 2)", "rgb(256, 0, 0)", "#-12345"}) {
        CHECK(parse_colour(text).error().code == ErrorCode::bad_colour);
    }
}

TEST_CASE("contrast is WCAG's") {
    CHECK(contrast(Colour::of(0x000000), Colour::of(0xFFFFFF)) == Catch::Approx(21));
    CHECK(contrast(Colour::of(0xFFFFFF), Colour::of(0x767676)) == Catch::Approx(4.54).margin(0.01));
}

TEST_CASE("every theme's colours have 3:1 against its background, and its walls 4.5:1") {
    const Palette palette =
        palette_of(GENERATE(Theme::light, Theme::dark, Theme::high_contrast, Theme::colour_blind));
    for (const Colour colour : {palette.trail, palette.start, palette.goal}) {
        CHECK(contrast(colour, palette.background) >= 3);
    }
    CHECK(contrast(palette.wall, palette.background) >= 4.5);
}

TEST_CASE("any colour can be made legible on any background") {
    Random random{1};
    const auto any_colour = [&] { return Colour::of(static_cast<int>(random.below(1 << 24))); };
    for (int i = 0; i < 300; ++i) {
        const Colour background = any_colour();
        CHECK(contrast(with_min_contrast(any_colour(), background), background) >= 3);
    }
}

TEST_CASE("no default key has two meanings") {
    const Keymap keymap;
    for (const ActionSpec& spec : all_actions()) {
        for (const Key& key : keymap.keys(spec.id)) CHECK(keymap.find(key, spec.scope) == spec.id);
        for (const Key& key : keymap.keys(spec.id)) CHECK_FALSE(keymap.conflict(spec.id, key));
    }
}

TEST_CASE("a key that is given to one action is taken from the other, which is named") {
    Keymap keymap;
    CHECK(keymap.conflict(Action::hint, "W") == Action::up);
    CHECK(keymap.conflict(Action::save, "W") == Action::up);

    keymap.add(Action::hint, "W");
    CHECK(keymap.find("W", Scope::maze) == Action::hint);
    CHECK(keymap.keys(Action::up) == std::vector<Key>{"Up", "Num 8", "Pad Up"});
}

TEST_CASE("every setting, key and recent file survives the settings file") {
    Settings settings;
    for (const SettingSpec& spec : all_settings()) {
        REQUIRE_FALSE(settings.set(spec.id, spec.initial == spec.most ? spec.least : spec.most));
    }
    settings.keymap.add(Action::up, "Ctrl+S");
    settings.keymap.add(Action::hint, "W");
    settings.remember_file("/迷宫/a \"b\".smaze");
    settings.remember_file("C:\\c.smaze");

    CHECK(*read_settings(write_settings(settings)) == settings);
}

TEST_CASE("a switch shares its key with any other action, whichever of them had it first") {
    Settings settings;
    settings.keymap.add(Action::first_switch, "F4");
    CHECK(settings.keymap.find("F4", Scope::window) == Action::solution);

    settings.keymap.add(Action::solution, "F4");
    CHECK(settings.keymap.find("F4", Scope::scanning) == Action::first_switch);
    CHECK(settings.keymap.conflict(Action::second_switch, "F4") == Action::first_switch);
    CHECK(*read_settings(write_settings(settings)) == settings);
}

}  // namespace smartmaze::test
