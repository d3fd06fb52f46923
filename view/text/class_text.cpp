#include "view/text/class_text.hpp"

#include <algorithm>
#include "model/share/code_alphabet.hpp"
#include "model/text_utils.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/room_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

std::string detail_on_board(const online::RoomState& room, const online::Player& player) {
    if (!room.is_under_way()) {
        if (player.points > 0) return tr_count("{0} point", "{0} points", player.points);
        return player.ready ? tr("ready") : "";
    }
    if (player.time) return "✓ " + clock_text(*player.time);
    return player.is_playing() && player.role != online::Role::hunter
               ? tr("{0} to go", player.to_go)
               : "";
}

std::string subtitle_of_board(const RoomSession& session) {
    const online::RoomState& room = session.room;
    if (!room.is_under_way()) return room.locked ? tr("The room is locked.") : session.address;

    const Millis clock = std::max(room.clock, Millis{0});
    const auto limit = room.time_limit();
    return limit ? tr("Time left {0}", clock_text(std::chrono::ceil<std::chrono::seconds>(
                                           std::max(*limit - clock, Millis{0}))))
                 : tr("Time {0}", clock_text(clock));
}

}  // namespace

std::vector<std::string> friendly_names() {
    // Translators: 34 different names of animals that no child would mind being called.
    const std::string all =
        tr("Panda,Tiger,Otter,Robin,Koala,Dolphin,Fox,Owl,Penguin,Zebra,Giraffe,Lion,Hedgehog,"
           "Squirrel,Swan,Seal,Falcon,Deer,Whale,Peacock,Kangaroo,Parrot,Camel,Leopard,Beaver,"
           "Butterfly,Swallow,Pony,Crane,Antelope,Alpaca,Flamingo,Lark,Lynx");
    const auto names = split(all, ",");
    return {names.begin(), names.end()};
}

std::string spell_with_words(std::string_view code) {
    // Translators: a word for each letter from A to Z, without I, L and O.
    const std::string all =
        tr("Alfa,Bravo,Charlie,Delta,Echo,Foxtrot,Golf,Hotel,Juliett,Kilo,Mike,November,Papa,"
           "Quebec,Romeo,Sierra,Tango,Uniform,Victor,Whiskey,X-ray,Yankee,Zulu");
    const auto words = split(all, ",");

    std::vector<std::string> spelt;
    for (const char character : code) {
        if (character == '-') continue;
        const std::size_t letter = code_alphabet.substr(code_alphabet.find('A')).find(character);
        const std::string name{character};
        spelt.push_back(as_sentence(
            letter < words.size() ? tr_in("spelling", "{0} for {1}", name, words[letter]) : name));
    }
    return sentences(spelt);
}

std::string describe_nearby_game(const online::NearbyGame& game) {
    return tr_count("{1}'s room, {0} player, code {2}", "{1}'s room, {0} players, code {2}",
                    game.players, game.host_name, game.code);
}

BoardText board_text(const RoomSession& session) {
    const online::RoomState& room = session.room;
    std::vector<online::Player> players = room.players;
    std::erase_if(players, [&](const online::Player& player) { return room.is_leader(player.id); });

    // Names that changed places at every move could not be read.
    std::ranges::sort(players, {}, [&](const online::Player& player) {
        const std::size_t by_place = player.place == 0 ? SIZE_MAX : player.place;
        return std::pair{room.is_under_way() ? by_place : SIZE_MAX - player.points, player.number};
    });

    BoardText board{room.code, subtitle_of_board(session), {}};
    for (const online::Player& player : players)
        board.lines.push_back({player.id, player.number, isolated(player.name),
                               detail_on_board(room, player),
                               player.presence == online::Presence::here});
    return board;
}

}  // namespace smartmaze
