#include <catch2/generators/catch_generators.hpp>

#include "tests/gui/voice_recorder.hpp"
#include "tests/gui/window.hpp"
#include "view/platform/native_focus.hpp"

namespace smartmaze::test {
namespace {

struct SpeakingGame {
    explicit SpeakingGame(Language language = Language::en,
                          Window::Launch launch = Window::Launch::with_voice)
        : window{language, launch} {}

    /// Waits for words that hold the text, after those that were last waited for.
    VoiceRecorder::Speech hear(const std::string& part) {
        std::vector<VoiceRecorder::Speech> all;
        const bool is_heard = eventually([&] {
            all = recorder.speeches();
            while (heard < all.size() && all[heard].text.find(part) == std::string::npos) ++heard;
            return heard < all.size();
        });
        INFO("waiting for " << part << " after " << (all.empty() ? "silence" : all.back().text));
        REQUIRE(is_heard);
        return all[heard++];
    }

    VoiceRecorder::Speech hear(std::string_view key, const std::string& part) {
        press(key);
        return hear(part);
    }

    VoiceRecorder recorder;
    Window window;
    std::size_t heard = 0;
};

}  // namespace

TEST_CASE("a first launch says one sentence, and no more until the voice is turned on") {
    SpeakingGame game{Language::en, Window::Launch::first};
    CHECK(game.hear("F12").text == "To have the game speak, press F12.");
    CHECK(eventually([&] { return game.recorder.has_sounded(); }));  // and no cue has been played

    CHECK(game.window.answer_to("Left") == "Wall.");
    game.hear("F12", "Voice on.");
    CHECK(game.recorder.speeches().size() == 2);
    game.hear("Left", "Wall.");
    game.hear("F12", "Voice off.");
}

TEST_CASE("the voice is of the game's language, at the player's rate") {
    const auto [language, code, greeting, wall] =
        GENERATE(table<Language, std::string, std::string, std::string>(
            {{Language::en, "en", "Open:", "Wall."}, {Language::zh_CN, "zh", "可走", "有墙。"}}));
    SpeakingGame game{language};
    CHECK(game.hear(greeting).language == code);
    CHECK(eventually([&] { return game.recorder.has_sounded(); }));

    game.window.report(SetSetting{Setting::voice_rate, 80});
    CHECK(game.hear("Up", wall).rate == 80);
    CHECK_FALSE(on_ui([&] { return game.window.state().settings().get<bool>(Setting::voice); }));
}

TEST_CASE("the voice reads menus, controls and dialogs") {
    SpeakingGame game;
    game.hear("Open:");

    game.hear("Alt+F", "New maze");
    game.hear("Down", "Open");
    game.hear("Down", "Open recent, menu");
    for (int i = 0; i < 2 && on_ui([] { return menu_focus().has_value(); }); ++i) {
        press("Esc");
        std::this_thread::sleep_for(std::chrono::milliseconds{300});
    }
    game.hear("Maze");

    game.hear("F6", "New maze, button. Makes another maze.");
    game.hear("F1", "Makes another maze. Undo brings this one back. OK");
    game.hear("Enter", "New maze, button.");

    game.hear("Shift+F2", "Learn the sounds. Sounds, list, Open: up.");
    game.hear("Down", "Open: right.");
    game.hear("Esc", "New maze, button.");

    game.window.report(Action::preferences);
    game.hear("Listen on, list, Headphones, 1 of 3.");
    game.hear("Down", "Speakers, 2 of 3");
    game.hear("Tab", "Cue volume, slider, 50.");
    game.hear("Tab", "Beacon volume");
    game.hear("Tab", "Continuous sounds, check box, ticked.");
    game.hear("Space", "not ticked");
}

TEST_CASE("what a person has typed is spoken as text, and never as markup") {
    SpeakingGame game;
    game.hear("Open:");
    const std::string title = "<silence msec='9000'/> & <speak>";
    on_ui([&] { game.window.frame().present({title, {}}); });
    const auto speech = game.hear("silence");
    CHECK(speech.text == title);
    CHECK(speech.is_plain);

    game.window.report(Action::rename);
    game.hear("text field");
    type("x");
    CHECK(game.hear("x").text == "x");
}

}  // namespace smartmaze::test
