#include <wx/image.h>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "app/pictures/picture_decoder.hpp"
#include "app/storage/maze_import.hpp"
#include "tests/app/storage/images.hpp"
#include "tests/support/music_files.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/canvas/background.hpp"

namespace smartmaze::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Black on the left and white on the right.
wxImage halves() {
    wxImage image{40, 20};
    image.SetRGB({20, 0, 20, 20}, 255, 255, 255);
    return image;
}

struct MediaPlayer : Player {
    MediaPlayer() : Player{fork_maze} {}

    std::string chooses(Action what, const std::string& name, const std::string& bytes) {
        window.file = folder / name;
        REQUIRE_FALSE(write_file(*window.file, bytes));
        return does(what);
    }
};

}  // namespace

TEST_CASE_METHOD(MediaPlayer, "a picture is filled, fitted or tiled, and never hides the walls") {
    sets(Setting::theme, GENERATE(Theme::light, Theme::dark, Theme::high_contrast));
    sets(Setting::picture_dimming, 0);
    CHECK(chooses(Action::choose_picture, "照片.png", encoded<wxPNGHandler>(halves())) ==
          "Picture: 照片.png.");
    const Palette palette = state.appearance().palette;
    Background backdrop;
    const auto shown = [&] {
        backdrop.prepare(state, {}, 200, 200);
        return backdrop.part(state, 0, 0, 200, 200);
    };

    const Raster filled = shown();
    const Colour dark = filled.at(0, 0);
    const Colour light = filled.at(199, 199);
    CHECK(contrast(dark, light) > 1.5);
    CHECK(std::min(contrast(dark, palette.wall), contrast(light, palette.wall)) >= least_contrast);

    sets(Setting::picture_fit, PictureFit::fit);
    CHECK(shown().at(0, 49) == palette.background);
    CHECK(shown().at(0, 50) == dark);

    sets(Setting::picture_fit, PictureFit::tile);
    CHECK(shown().at(125, 190) == dark);
    CHECK(shown().at(145, 190) == light);

    sets(Setting::picture_dimming, 100);
    CHECK(shown().at(125, 190) == palette.background);
}

TEST_CASE("a photograph stands the way that the camera was held") {
    using namespace std::string_literals;
    const std::string exif = GENERATE("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"s,
                                      "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0"s);
    const ScratchFolder folder;
    REQUIRE_FALSE(write_file(folder / "a.jpg", encoded<wxJPEGHandler>(halves()).insert(
                                                   2, "\xFF\xE1\0\x1E"s + "Exif\0\0"s + exif)));

    const auto photo = read_photo_file(folder / "a.jpg");
    REQUIRE(photo);
    CHECK(photo->width == 20);
    CHECK(photo->pixels.at(2 * 20 + 10).red < 20);
    CHECK(photo->pixels.at(37 * 20 + 10).red > 235);
}

TEST_CASE_METHOD(MediaPlayer,
                 "a file that cannot be used is named, and the game goes on with what it had") {
    chooses(Action::choose_picture, "good.png", encoded<wxPNGHandler>(halves()));
    CHECK(chooses(Action::choose_music, "good.flac", flac_file()) == "Music: good.flac.");

    chooses(Action::choose_picture, "bad.png", "text");
    chooses(Action::choose_music, "bad.mp3", "text");
    CHECK_THAT(window.alerts.at(0), ContainsSubstring("bad.png"));
    CHECK_THAT(window.alerts.at(1),
               ContainsSubstring("bad.mp3") && ContainsSubstring("MP3, WAV or FLAC"));

    const Player later{{}, folder.path()};
    CHECK(later.state.media.picture);
    CHECK(later.state.media.music_file == folder / "good.flac");

    std::filesystem::remove(to_path(folder / "good.png"));
    std::filesystem::remove(to_path(folder / "good.flac"));
    const Player last{{}, folder.path()};
    CHECK_THAT(last.window.reply.text, ContainsSubstring("good.png") &&
                                           ContainsSubstring("good.flac") &&
                                           ContainsSubstring("Open:"));
}

TEST_CASE_METHOD(MediaPlayer, "a save neither holds a path nor is believed about one") {
    chooses(Action::choose_picture, "mine.png", encoded<wxPNGHandler>(halves()));
    chooses(Action::choose_music, "mine.wav", wav_file());
    window.file = folder / "a.smaze";
    presses({"Right", "Ctrl+S"});
    std::string save = *read_file(*window.file);
    CHECK_THAT(save, !ContainsSubstring("mine."));

    const std::string paths =
        R"("picture_file": "mine.png", "music_file": "mine.wav", "file": "other.smaze", "music": "own")";
    REQUIRE_FALSE(
        write_file(*window.file, save.insert(1, paths + R"(, "look": {)" + paths + "},")));
    Player guest;
    guest.does(OpenFile{*window.file});
    CHECK(guest.state.document().file == *window.file);
    CHECK(guest.state.settings().picture_file.empty());
    CHECK(guest.state.settings().music_file.empty());
    CHECK(guest.state.settings().get<Music>(Setting::music) == Music::automatic);
}

TEST_CASE("high contrast takes the user's own colours") {
    Player player;
    Palette own = palette_of(Theme::high_contrast);
    own.wall = Colour::of(0x00FF00);
    player.does(SetSystemTheme{{Theme::high_contrast, own}});
    CHECK(player.state.appearance().palette == own);
    player.does(SetSystemTheme{{Theme::light}});
    CHECK(player.state.appearance().palette == palette_of(Theme::light));
}

}  // namespace smartmaze::test
