#include <wx/utils.h>

#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "model/online/limits.hpp"
#include "model/share/code_alphabet.hpp"
#include "tests/support/room_players.hpp"
#include "view/canvas/frame_buffer.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/class_text.hpp"
#include "view/text/results_csv.hpp"
#include "view/text/room_text.hpp"

namespace smartmaze::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

/// A teacher who does not play, and two pupils.
struct Classroom {
    Classroom() {
        teacher.window.answers = {{"Li", "Players on another server", "I lead a class"}, {address}};
        teacher.does(Action::host);
        hears(teacher, "Room ");
        join(ann, "Ann");
        join(bo, "=1+1");
    }

    void join(Player& pupil, const std::string& name) {
        pupil.window.answers = {{name, address, teacher.state.room_session.value().room.code}};
        pupil.does(Action::join);
        hears(pupil, "says that you are ready.");
        hears(teacher, "has joined.");
    }

    void start(const Intent& intent = Action::start_round) {
        teacher.does(intent);
        for (Player* const pupil : {&ann, &bo}) hears(*pupil, "Go!");
        hears(teacher, "You are watching");
    }

    ScratchFolder folder;
    std::unique_ptr<online::Server> server =
        *online::Server::start({{"127.0.0.1", 0}, to_path(folder.path()), {.countdown = 0ms}});
    std::string address = to_text(server->address());
    Player teacher{lane};
    Player ann;
    Player bo;
};

/// With two switches, of which the first goes to the next option.
void pick(Player& player, std::string name) {
    INFO("picking: " << name);
    for (auto at = name.find(' '); at != std::string::npos; at = name.find(' '))
        name.replace(at, 1, "\u00A0");
    player.waits(1s);
    const auto is_offered = [&] {
        const std::string& options = player.state.switch_options;
        const auto first = options.find("▶");
        return options.substr(first, options.find("◀") - first).find(name) != std::string::npos;
    };
    for (int tries = 0; !is_offered(); ++tries) {
        REQUIRE(tries < 40);
        player.does(Action::first_switch);
    }
    player.does(Action::second_switch);
}

/// The two halves of local_network_test.sh pass the turn by files in this folder.
std::string turn_file(std::string_view name) {
    const char* const folder = std::getenv("SMARTMAZE_TEST_NETWORK");
    REQUIRE(folder != nullptr);
    return joined(folder, name);
}

void await_turn(Player& player, std::string_view name) {
    repeat_until([&] {
        player.waits(0ms);
        return bool{read_file(turn_file(name))};
    });
}

}  // namespace

TEST_CASE_METHOD(Classroom, "a teacher renames, removes and locks out a guest") {
    CHECK(ann.does(Action::remove_guest) == "Only the room's host can do that.");
    CHECK(ann.does(Action::challenge) == "The host has turned challenges off.");
    teacher.window.answers = {{"=1+1", "Bo"}, {}};
    teacher.does(SelectPlayer{3});
    teacher.does(Action::rename_guest);
    hears(bo, "Your name is Bo now.");
    repeat_until(
        [&] { return teacher.waits(0ms), teacher.state.room_session->room.find(3)->name == "Bo"; });

    teacher.does(Action::remove_guest);
    hears(teacher, "Removed. Lock the room to keep them out.");
    hears(bo, "The host has removed you. You have left the room.");
    CHECK_THAT(hears(ann, "The host has removed a player."), !ContainsSubstring("Bo"));

    for (const std::string& line : teacher.state.messages.log)
        CHECK_THAT(line, !ContainsSubstring("=1+1"));

    teacher.does(Action::lock_room);
    teacher.does(Action::friendly_names);
    hears(ann, "Your name is Panda now.");
    bo.window.answers = {{"Bo", address, teacher.state.room_session->room.code}};
    bo.does(Action::join);
    hears(bo, "You are not in a room.");
    CHECK(bo.window.alerts.back() == "The room is locked. Ask the host to open it.");
}

TEST_CASE_METHOD(Classroom, "a finish says the place first, and the results go to a table") {
    for (int round = 0; round < 2; ++round) {
        start();
        CHECK(teacher.does(Action::right) == "You are watching this round.");
        CHECK(bo.does(Action::dash_right).empty());
        CHECK_THAT(hears(bo, "Place"), StartsWith("Place 1!"));
        std::this_thread::sleep_for(5ms);  // the server's clock counts milliseconds
        ann.does(round == 0 ? Action::dash_right : Action::give_up);
        if (round == 0) CHECK_THAT(hears(ann, "Place"), StartsWith("Place 2!"));
        hears(teacher, "First place: =1+1.");
    }
    hears(bo, "You have 4 points.");
    CHECK(board_text(*teacher.state.room_session).lines.at(0).detail == "4 points");

    // Another start finds them, though this one never saved them or ended.
    Player next_day{"", teacher.folder.path()};
    for (Player* const each : {&teacher, &next_day}) {
        each->window.file = each->folder / "results.csv";
        each->does(Action::save_results);
        CHECK_THAT(
            *read_file(each->folder / "results.csv"),
            ContainsSubstring("\r\n\"'=1+1\",4,1,") && ContainsSubstring(",8,\"gave up\",,0\r\n"));
    }
}

TEST_CASE("in the table of results, whatever a name looks like stays text") {
    use_language(Language::zh_CN);
    std::vector<online::Player> players;
    for (const char* const name :
         {"小明", "a,\"b\"", "＝1", "@x", "-2", "007", "1/2", "May 2", "3月5日", "TRUE", "3号"})
        players.push_back({.id = static_cast<online::PlayerId>(players.size()),
                           .name = name,
                           .steps = 9,
                           .time = 1250ms,
                           .place = 1});
    const std::string table = write_results_csv({{7, players}});
    use_language(Language::en);

    std::string expected =
        "\xEF\xBB\xBF\"名字\",\"积分\",\"第 1 场名次\",\"第 1 场秒数\",\"第 1 场步数\"\r\n";
    for (const std::string name : {"小明", "a,\"\"b\"\"", "'＝1", "'@x", "'-2", "'007", "'1/2",
                                   "'May 2", "'3月5日", "'TRUE", "3号"})
        expected += '"' + name + "\",0,1,1.3,9\r\n";
    CHECK(table == expected);
}

TEST_CASE_METHOD(Classroom,
                 "by sound only nobody sees the maze, and in fog only what they have seen") {
    const auto colours_on_screen = [](const Player& player) {
        Camera camera;
        camera.set_viewport(
            {player.state.maze().grid.extent(), {300, 200}, player.state.appearance(), true, 1});
        FrameBuffer frame;
        frame.update(player.state, camera, {}, 300, 200);
        std::set<int> reds;
        for (const Colour pixel : frame.picture().to_picture().pixels) reds.insert(pixel.red);
        return reds.size();
    };
    teacher.sets(Setting::visibility, online::Visibility::sound);
    hears(ann, "By sound only.");
    start();
    CHECK(colours_on_screen(ann) == 1);
    CHECK(colours_on_screen(teacher) == 1);
    CHECK(teacher.sets(Setting::visibility, 0) == "Wait for this round to end.");
    teacher.does(Action::stop_round);
    for (Player* const each : {&teacher, &ann}) hears(*each, "stopped");
    CHECK(colours_on_screen(ann) > 1);
    CHECK_FALSE(ann.state.run().is_in_fog());

    teacher.sets(Setting::visibility, online::Visibility::fog);
    teacher.sets(Setting::race_minutes, 2);
    hears(ann, "In fog. Time limit: 2 minutes.");
    start();
    CHECK((ann.state.run().is_in_fog() && colours_on_screen(ann) > 1));
}

TEST_CASE_METHOD(Pair, "in a race, J costs the steps back to the junction") {
    ann.window.clipboard = std::string{R"(
        +---+---+---+---+
        | S             |
        +---+   +---+---+
        |             G |
        +---+---+---+---+)"};
    ann.does(Action::paste);
    ann.does(Action::start_round);
    hears(bo, "Go!");
    bo.presses({"Right", "Right", "Right", "J"});
    CHECK(bo.position() == Point{2, 1});
    CHECK_THAT(bo.presses({"I"}), ContainsSubstring("5 steps."));
    CHECK_THAT(bo.presses({"Z"}), StartsWith("Not during a round."));
    bo.presses({"Down", "Right", "Right"});
    hears(bo, "8 steps.");
}

TEST_CASE_METHOD(Classroom,
                 "a level of the Adventure is raced with its pieces, and earns no stars") {
    teacher.window.answers = {{"Castle", "3"}};
    start(Action::send_level);
    CHECK(ann.state.level() == 13);
    REQUIRE_FALSE(ann.state.maze().pieces.empty());
    for (const Turn& turn : ann.state.play.solver->solution(ann.state.maze()))
        ann.does(Go{turn.links.front().direction});
    hears(ann, "Place 1!");
    CHECK(ann.state.scores.records.empty());
}

TEST_CASE_METHOD(Classroom, "a level for two is played from two computers") {
    teacher.window.answers = {{text_of(World::together).name, "1"}};
    start(Action::send_level);
    CHECK_THAT(ann.presses({"X"}), StartsWith("Not during a round."));

    std::string heard;
    for (const Turn& turn : ann.state.play.solver->solution(ann.state.maze())) {
        Player& mover = turn.walker == End::start ? ann : bo;
        Player& partner = turn.walker == End::start ? bo : ann;
        mover.does(Go{turn.links.front().direction});
        repeat_until([&] {
            heard += partner.waits(0ms);
            return partner.state.run().puzzle() == mover.state.run().puzzle();
        });
    }
    CHECK_THAT(heard, ContainsSubstring("Its gates swap."));
    CHECK((ann.state.run().finished() && bo.state.run().finished()));
    hears(teacher, "First place: Ann, =1+1.");
}

TEST_CASE_METHOD(Classroom,
                 "a game that is restarted takes its seat back, and a second window does not") {
    const ScratchFolder data;
    std::optional<Player> cy{std::in_place, "", data.path()};
    join(*cy, "Cy");
    start();
    hears(*cy, "Go!");
    cy->presses({"Right", "Right"});
    repeat_until(
        [&] { return teacher.waits(0ms), teacher.state.room_session->room.find(4)->cell == 2; });
    CHECK_FALSE(Player{"", data.path()}.game.is_allowed(Action::leave));

    REQUIRE(cy->game.may_quit());
    cy.emplace("", data.path());
    hears(*cy, "Go!");
    CHECK(cy->position() == Point{3, 1});
    cy->does(Action::dash_right);
    hears(*cy, "Place 1!");

    cy->does(Action::leave);
    cy.emplace("", data.path());
    CHECK_FALSE(cy->game.is_allowed(Action::leave));
}

TEST_CASE("a new teacher's room begins on a free maze, and warns that it is closed to others") {
    Player teacher{FirstLaunch{}};
    REQUIRE(teacher.state.level());
    teacher.window.answers = {{"Li", "This computer only", "I lead a class"}};
    teacher.does(Action::host);
    hears(teacher, "Only this computer can join.");
    CHECK_FALSE(teacher.state.level());
    CHECK_FALSE(teacher.state.document().is_specific_maze());
}

TEST_CASE("a code is spelt with words, and can be typed that way") {
    use_language(Language::en);
    CHECK(spell_with_words("MCZ-HA2") ==
          "M for Mike. C for Charlie. Z for Zulu. H for Hotel. A for Alfa. 2.");
    CHECK(normalize_spelt_code("Mike charlie Zulu, hotel alfa 2") == "MCZ-HA2");
    use_language(Language::zh_CN);
    CHECK(spell_with_words("AZ") == "A，阿姨的 A。Z，足球的 Z。");
    const auto names = friendly_names();
    CHECK(std::set(names.begin(), names.end()).size() > online::most_players);
    use_language(Language::en);
}

TEST_CASE("switches alone host, join by a code, publish, and play from the gallery") {
    Player host{lane};
    host.sets(Setting::steering, Steering::two_switches);
    for (const char* const name : {"More", "Online", "Host on this computer"}) pick(host, name);
    hears(host, "Room ");
    for (const char* const name : {"More", "Online", "Publish"}) pick(host, name);

    // Someone has given the guest's game the server once.
    Player guest;
    guest.state.preferences.settings.server = host.state.room_session.value().address;
    guest.sets(Setting::steering, Steering::two_switches);
    for (const char* const name : {"More", "Online", "Join a game", "Room code"}) pick(guest, name);
    for (const char character : host.state.room_session->room.code) {
        if (character == '-') continue;
        const auto first = code_alphabet.find(character) / 6 * 6;
        pick(guest, "▶ " + spell_out(code_alphabet.substr(first, 6)) + ' ');
        pick(guest, std::string{"▶ "} + character + ' ');
    }
    pick(guest, "Join");
    hears(host, "has joined.");
    hears(guest, "Room ");

    for (const char* const name : {"More", "Online", "Gallery"}) pick(guest, name);
    guest.does(Action::first_switch);
    guest.does(Action::second_switch);
    CHECK(guest.state.maze() == host.state.maze());
    CHECK((host.window.alerts.empty() && guest.window.alerts.empty()));
}

TEST_CASE("a game is hosted on a network", "[.network-host]") {
    Player host{lane};
    const std::string hidden = turn_file("hidden");
    host.window.answers = {{"李老师", "This computer only"}, {"李老师", "The local network"}};
    host.does(Action::host);
    hears(host, "Room ");
    write_file(hidden, "");
    await_turn(host, "searched");

    host.does(Action::leave);
    host.does(Action::host);
    hears(host, "Address: 192.0.2.1:8750.");
    write_file(turn_file("open"), "");
    hears(host, "Bo has joined.");
    host.does(Action::start_round);
    hears(host, "Bo has reached the goal.");

    host.window.agrees = true;
    host.does(Action::leave);
    write_file(turn_file("ended"), "");
}

TEST_CASE("a game on the network is listed only while it is open to it, and joined",
          "[.network-guest]") {
    Player guest;
    await_turn(guest, "hidden");
    wxUnsetEnv("SMARTMAZE_FIND_AT");
    REQUIRE(online::broadcast_addresses() == std::vector{online::Address{"192.0.2.255"}});
    CHECK(guest.does(FindGames{}) == "0 games found.");
    write_file(turn_file("searched"), "");

    await_turn(guest, "open");
    guest.window.answers = {{"Bo"}};
    guest.does(Action::join);
    CHECK(guest.state.nearby_games.at(0).host_name == "李老师");
    hears(guest, "Go!");
    guest.does(Action::dash_right);

    await_turn(guest, "ended");
    repeat_until([&] { return guest.waits(0ms), !guest.state.room_session; });
    CHECK(guest.does(FindGames{}) == "0 games found.");
}

}  // namespace smartmaze::test
