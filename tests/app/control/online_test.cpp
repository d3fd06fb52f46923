#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <thread>

#include "app/storage/files.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/solve/route.hpp"
#include "model/text_utils.hpp"
#include "tests/support/player.hpp"
#include "tests/support/room_players.hpp"

namespace smartmaze::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a share code gives the same maze, typed or pasted, and a slip is asked again") {
    Player sender;
    sender.window.answers = {{}};
    CHECK_THAT(sender.does(Action::share_code), ContainsSubstring("Copied. Code: "));
    const auto code = std::get<std::string>(sender.window.clipboard);

    Player typist{lane};
    typist.window.answers = {{(code[0] == '2' ? '3' : '2') + code.substr(1)},
                             {normalize_input(code)}};
    typist.does(Action::enter_code);
    CHECK(typist.window.alerts ==
          std::vector<std::string>{"That code is not right. Check each character."});
    CHECK(typist.state.maze() == sender.state.maze());

    typist.window.answers = {{"MCZ-HA2"}};
    typist.does(Action::enter_code);
    CHECK_THAT(typist.window.alerts.back(), ContainsSubstring("a room's or a gallery's"));

    Player paster{code + '\n'};
    CHECK(paster.state.maze() == sender.state.maze());
    CHECK_THAT(Player{lane}.does(Action::share_code),
               ContainsSubstring("Share this one as a file."));
}

TEST_CASE("a challenge is raced, and names the winner after a save and an open") {
    Player ann{lane};
    CHECK_THAT(ann.does(Action::send_challenge), ContainsSubstring("Finish the maze first."));
    ann.does(Action::right);
    ann.waits(9s);
    ann.does(Action::dash_right);
    ann.window.answers = {{"Ann", "Text to paste"}, {"Ann", "A file"}};
    ann.window.file = ann.folder / "to Bo.smchallenge";
    ann.does(Action::send_challenge);
    ann.does(Action::send_challenge);
    const auto text = std::get<std::string>(ann.window.clipboard);

    Player bo;
    CHECK_THAT(
        bo.does(OpenFile{*ann.window.file}),
        ContainsSubstring("Ann challenges you. Race the ghost, which took 9 seconds, 8 steps."));
    bo.window.file = bo.folder / "later.smaze";
    bo.does(Action::save);
    bo.does(OpenFile{*bo.window.file});
    CHECK_THAT(bo.does(Action::dash_right), ContainsSubstring("You beat Ann, who took 9 seconds!"));

    Player slow{"Try this!\n" + text};
    slow.does(Action::right);
    slow.waits(10s);
    CHECK_THAT(slow.does(Action::dash_right), ContainsSubstring("Ann wins, with 9 seconds."));

    CHECK(Player{"SmartMazeChallengeV1\n" + std::string{lane}}.state.maze() == ann.state.maze());
    const Player cut_short{text.substr(0, text.size() - 20)};
    CHECK_THAT(cut_short.window.alerts.at(0),
               ContainsSubstring("Part of the challenge is missing"));
}

TEST_CASE("hosting opens a room on loopback, and only when asked") {
    Player player;
    CHECK(player.does(Action::rivals) == "You are not in a room.");
    CHECK_FALSE(std::filesystem::exists(to_path(player.folder / "server")));

    player.window.answers = {{"", "This computer only"}, {"小明", "This computer only"}};
    player.does(Action::host);
    CHECK(player.window.alerts == std::vector<std::string>{"A name needs 1 to 24 characters."});
    CHECK_THAT(hears(player, "Room "), ContainsSubstring("Address: 127.0.0.1:"));

    CHECK(player.does(Action::leave) == "You have left the room.");
    CHECK_FALSE(player.state.room_session);
    CHECK(Player{{}, player.folder.path()}.state.settings().player_name == "小明");
}

TEST_CASE_METHOD(Pair, "a race by steps is won by the slower player, and leads to a rematch") {
    CHECK(bo.sets(Setting::ranking, 1) == "Only the room's host can do that.");
    ann.sets(Setting::ranking, 1);
    hears(bo, "Race by steps.");
    ann.presses({"Enter"});
    hears(ann, "Go! Open: right.");
    hears(bo, "The fewest steps win");
    REQUIRE(bo.state.maze() == ann.state.maze());

    for (const Intent& forbidden : {Intent{Action::hint},
                                    {Action::pass},
                                    {Action::undo},
                                    {Action::new_maze},
                                    {Action::solution},
                                    {Action::analyse},
                                    {SetSetting{Setting::rows, 9}},
                                    {SetMover{Mover::goal}}})
        CHECK_THAT(bo.does(forbidden), ContainsSubstring("Not during a round."));

    ann.presses({"Right", "Left", "Right", "Right", "Right", "Right"});
    hears(bo, "Ann is halfway.");
    CHECK(bo.state.rivals().at(0).cell == 4);
    CHECK(bo.presses({"F"}) == "You: 8 steps to go. Ann, 4 steps to go.");

    ann.does(Action::dash_right);
    hears(bo, "Ann has reached the goal.");
    bo.does(Action::dash_right);
    hears(bo, "The race is over. You win!");
    hears(ann, "First place: Bo & <b>. You are in place 2. Enter starts a rematch.");

    ann.presses({"Enter"});
    hears(bo, "Go!");
    CHECK(bo.position() == Point{1, 1});
}

TEST_CASE_METHOD(Pair, "a maze that the host entered by its code is raced, also in the rematch") {
    ann.window.clipboard = write_share_code({square(4, 4), {Algorithm::prim, 7}});
    ann.does(Action::paste);
    const Maze chosen = ann.state.maze();

    for (int round = 0; round < 2; ++round) {
        ann.does(Action::start_round);
        hears(ann, "Go!");
        CHECK(ann.state.maze() == chosen);
        ann.does(Action::stop_round);
        hears(ann, "stopped");
    }
}

TEST_CASE("cancelling after one bad answer keeps none of the others") {
    Player player{lane};
    player.window.answers = {{"New title", "Ann", "no address:"}};
    player.does(Action::publish);

    CHECK(player.window.alerts.size() == 1);
    CHECK(player.state.document().title.empty());
    CHECK(player.state.settings().player_name.empty());
}

TEST_CASE_METHOD(Pair, "a rival's news waits until the player has heard their own move") {
    ann.does(Action::start_round);
    hears(ann, "Go!");
    hears(bo, "Go!");
    bo.does(Action::right);
    ann.does(Action::dash_right);

    repeat_until([&] {
        CHECK(bo.waits(0ms).empty());
        return bo.state.rivals().at(0).cell == 8;
    });
    hears(bo, "Ann has reached the goal.");
}

TEST_CASE_METHOD(Pair, "a chase goes by turns, and ends when the runner is caught") {
    ann.sets(Setting::contest, 1);
    ann.does(Action::start_round);
    hears(ann, "Run for the goal.");
    hears(bo, "Catch the runner");
    CHECK(bo.does(Action::right) == "The runner has a head start of 5 moves.");

    for (int i = 0; i < 5; ++i) ann.does(Action::right);
    CHECK(ann.does(Action::right) == "Wait for your turn.");
    hears(bo, "Your turn. Open: right.");
    CHECK(bo.presses({"F"}) == "You: hunter. Ann, runner, 3 steps to go. Where: 5 right.");

    bo.does(Action::right);
    hears(ann, "Your turn.");
    ann.does(Action::dash_left);
    hears(bo, "The runner is caught. You win!");
    CHECK(bo.does(Action::right).starts_with("The runner is caught."));
    CHECK(bo.position() == Point{2, 1});
}

TEST_CASE_METHOD(Pair, "an instant challenge is declined, and then accepted with one switch") {
    bo.sets(Setting::columns, 7);
    bo.window.answers = {{"Ann"}, {"Ann"}};
    bo.does(Action::challenge);
    hears(ann, "Bo & <b> challenges you. 350 cells. Enter accepts and Esc declines.");
    ann.presses({"Esc"});
    hears(bo, "Ann has not taken your challenge.");

    ann.sets(Setting::steering, Steering::two_switches);
    bo.does(Action::challenge);
    hears(ann, "challenges you.");
    CHECK(ann.state.switch_options.starts_with("▶\u00A0Accept"));
    CHECK(ann.does(Action::second_switch).empty());  // it was meant for what was on offer before
    ann.waits(1s);
    ann.does(Action::second_switch);
    hears(ann, "Go!");
    CHECK(ann.state.maze() == bo.state.maze());
}

TEST_CASE_METHOD(Pair, "nothing that arrives under a dialog can take away the maze or the room") {
    const std::uint64_t revision = ann.state.revision();
    const std::string file = ann.folder / "other.smaze";
    ann.window.file = file;
    ann.window.agrees = true;
    ann.does(Action::save);

    bool was_open = false;
    ann.window.in_gallery = [&] {
        was_open = true;
        for (const ActionSpec& spec : all_actions()) ann.game.handle(spec.id);
        for (const SettingSpec& spec : all_settings())
            ann.game.handle(SetSetting{spec.id, spec.least + 1});
        for (const Intent& intent :
             std::initializer_list<Intent>{KeyPress{Action::new_maze}, OpenFile{file},
                                           TypeSeed{"5", true}, Place{Mover::goal, {2, 1}}})
            ann.game.handle(intent);
        CHECK_FALSE(ann.game.may_quit());
        server.reset();
        for (int i = 0; i < 50; ++i) ann.waits(1s);

        CHECK(ann.state.revision() == revision);
        CHECK(ann.state.room_session);
        return false;
    };
    ann.does(Action::gallery);
    CHECK(was_open);
    hears(ann, "You have left the room.");
}

TEST_CASE_METHOD(Pair, "in a round, the menus grey out what would change or reveal the maze") {
    CHECK(bo.game.is_allowed(Action::solution));
    ann.does(Action::start_round);
    hears(bo, "Go!");
    for (const Action action :
         {Action::solution, Action::new_maze, Action::hint, Action::analyse}) {
        CHECK_FALSE(bo.game.is_allowed(action));
        CHECK(bo.does(action).starts_with("Not during a round."));
    }
    CHECK_FALSE(bo.game.is_allowed(SetSetting{Setting::mode, 1}));
    CHECK(bo.game.is_allowed(Action::give_up));
}

TEST_CASE_METHOD(Pair, "rounds that begin under a dialog close it, and only the last is shown") {
    const Maze before = bo.state.maze();
    const auto until_dismissed = [&] {
        bo.window.is_dismissed = false;
        repeat_until([&] {
            bo.game.wake();
            return bo.window.is_dismissed;
        });
    };

    bo.window.in_gallery = [&] {
        ann.does(Action::start_round);
        hears(ann, "Go!");
        until_dismissed();
        ann.does(Action::stop_round);
        hears(ann, "The round was stopped.");
        ann.sets(Setting::rows, 4);
        ann.state.documents.open.appearance[Setting::wall_colour] = 0xFFFFFF;
        ann.does(Action::start_round);
        hears(ann, "Go!");
        for (int i = 0; i < 100; ++i, std::this_thread::sleep_for(5ms)) bo.game.wake();
        CHECK(bo.state.maze() == before);
        return false;
    };
    bo.does(Action::gallery);

    hears(bo, "Maze, 9 by 4.");
    CHECK(bo.state.maze() == ann.state.maze());
    CHECK(bo.state.document().appearance.empty());
}

TEST_CASE_METHOD(Pair, "when the server stops in mid-race, the run goes on alone") {
    ann.does(Action::start_round);
    hears(bo, "Go!");
    bo.presses({"Right", "Right"});

    server.reset();
    hears(bo, "The server has been stopped. You have left the room.");
    CHECK(bo.position() == Point{3, 1});
    CHECK_THAT(bo.does(Action::dash_right), ContainsSubstring("You reached the goal!"));
}

TEST_CASE_METHOD(Pair, "a published maze is found, played, ranked, and removed only by its owner") {
    ann.window.answers = {{"长廊 100%"}};
    CHECK_THAT(ann.does(Action::publish), ContainsSubstring("Published. Code: "));

    bo.window.typed = "a guess";
    bo.window.in_gallery = [&] {
        bo.does(GalleryRequest{GalleryRequest::How::search, "nothing"});
        CHECK_FALSE(bo.state.gallery.chosen);
        bo.does(GalleryRequest{GalleryRequest::How::search, "长廊"});
        bo.does(GalleryRequest{GalleryRequest::How::remove});
        return true;
    };
    CHECK_THAT(bo.does(Action::gallery), ContainsSubstring("长廊 100%"));
    CHECK(bo.window.alerts == std::vector<std::string>{"The server does not know this as yours."});
    bo.does(Action::dash_right);
    hears(bo, "In the gallery you are in place 1.");

    ann.window.agrees = true;
    ann.window.in_gallery = [&] {
        CHECK(ann.state.gallery.chosen->best.runs.at(0).name == "Bo & <b>");
        ann.does(GalleryRequest{GalleryRequest::How::remove});
        CHECK(ann.state.gallery.page.total == 0);
        return false;
    };
    ann.does(Action::gallery);
}

TEST_CASE_METHOD(Pair, "a shutdown that is cancelled leaves the room and an open dialog working") {
    ann.window.in_form = [&] { CHECK(ann.game.may_end_session()); };
    ann.window.answers = {{"Bo & <b>"}};
    CHECK(ann.does(Action::challenge) == "Waiting for Bo & <b> to answer.");

    bo.game.end_session();
    hears(ann, "Bo & <b> has lost the connection.");
}

TEST_CASE_METHOD(Pair, "what only a host or a newcomer may do is greyed out for a guest") {
    CHECK(ann.does(Action::stop_round) == "No round is under way.");
    ann.does(Action::start_round);
    hears(ann, "Go!");
    hears(bo, "Go!");
    for (const Action action : {Action::start_round, Action::stop_round}) {
        CHECK(ann.game.is_allowed(action));
        CHECK_FALSE(bo.game.is_allowed(action));
    }
    for (const Action action : {Action::host, Action::join, Action::send_challenge})
        CHECK_FALSE(bo.game.is_allowed(action));
}

TEST_CASE_METHOD(Pair, "a name cannot reorder or break the sentence that it stands in") {
    const auto [typed, heard] = GENERATE(
        table<std::string, std::string>({{std::string{'\xE2', '\x80', '\xAE'} + "Cy", "Cy"},
                                         {"Cy\u2028\u2028Di", "Cy  Di"},
                                         {"דנה", "\u200Eדנה\u200E"}}));
    Player guest;
    guest.window.answers = {{typed, address, ann.state.room_session->room.code}};
    guest.does(Action::join);
    hears(guest, "Enter says that you are ready.");
    CHECK_THAT(hears(ann, " has joined."), Catch::Matchers::StartsWith(heard + " has joined."));
}

}  // namespace smartmaze::test
