// The two halves of race_test.sh, each for a real game on a desktop of its own. The invitation
// passes through the file that SMARTMAZE_INVITATION names, as it would by word of mouth.

#include <cstdlib>

#include <thread>
#include "tests/gui/blind_player.hpp"

namespace smartmaze::test {
namespace {

std::string invitation_file() {
    const char* const path = std::getenv("SMARTMAZE_INVITATION");
    REQUIRE(path != nullptr);
    return path;
}

std::string between(const std::string& text, std::string_view before, std::string_view after) {
    const auto first = text.find(before) + before.size();
    return text.substr(first, text.find(after, first) - first);
}

void choose_online(BlindPlayer& player, std::string_view item,
                   const std::vector<std::string>& texts) {
    player.hear(english.open);
    player.hear_out(500ms);
    press("Alt+O");
    player.hear_out(700ms);
    press(item);
    player.hear("Your name");

    for (const std::string& text : texts) {
        if (&text != &texts.front()) press("Tab");
        player.hear_out(400ms);
        type(text);
    }
    player.hear_out(400ms);
    press("Enter");
}

void race(BlindPlayer& player, const std::string& rival) {
    player.hear("Get ready. The first at the goal wins. Maze, 6 by 6.");
    std::string result = player.explore(player.hear("Go!"), rival).name;
    if (!has(result, "The race is over.")) result = player.hear("The race is over.").name;
    CHECK((has(result, "You win!") ||
           has(result, "First place: " + rival + ". You are in place 2.")));

    press("F");
    const std::string standings = player.hear("place 1").name;
    CHECK(has(standings, "(you), place "));
    CHECK(has(standings, rival + ", place "));
}

}  // namespace

TEST_CASE("a game hosts a race and finishes it", "[.host]") {
    const ScratchFolder folder;
    write_returning_settings(folder, R"("columns": 6, "rows": 6)");
    BlindPlayer player{english, &folder};
    choose_online(player, "H", {"Ann"});

    const std::string room = player.hear("Address:").name;
    std::string code = between(room, "Room ", ".");
    std::erase(code, ',');
    REQUIRE_FALSE(write_file(invitation_file(), between(room, "Address: ", ". ") + '\n' + code));

    player.hear("Bo is ready.");
    press("Enter");
    race(player, "Bo");
    player.hear("Bo has left.");
}

TEST_CASE("a game joins a race and finishes it", "[.guest]") {
    BlindPlayer player{english};
    for (int tries = 0; tries < 600 && !read_file(invitation_file()); ++tries)
        std::this_thread::sleep_for(100ms);
    REQUIRE(read_file(invitation_file()));
    const std::string invitation = *read_file(invitation_file());
    const auto lines = split(invitation, "\n");
    choose_online(player, "J", {"Bo", std::string{lines.at(0)}, std::string{lines.at(1)}});

    player.hear("Enter says that you are ready.");
    player.hear_out(500ms);
    press("Enter");
    race(player, "Ann");

    player.hear_out(8s);  // for the host to hear the result too
    press("Alt+O");
    player.hear_out(700ms);
    press("L");
    player.hear("You have left the room.");
}

}  // namespace smartmaze::test
