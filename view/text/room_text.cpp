#include "view/text/room_text.hpp"

#include <algorithm>

#include "model/text_utils.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

using online::Player;
using online::Presence;
using online::Role;
using online::RoomState;
using online::Verdict;

constexpr std::size_t most_players_spoken = 5;

std::string name_of_colour(online::PlayerId id) {
    const std::array<std::string, Rival::colours> names{tr("teal"),  tr("orange"), tr("purple"),
                                                        tr("green"), tr("pink"),   tr("brown")};
    return names[Rival::colour_of(id)];
}

std::string steps_text(std::size_t steps) {
    return tr_count("{0} step", "{0} steps", steps);
}

std::string standing_of(const RoomSession& session, const Player& player) {
    if (player.role == Role::watcher) return session.room.is_under_way() ? tr("watching") : "";
    if (player.time)
        return clauses(
            {tr("place {0}", player.place), spoken_time(*player.time), steps_text(player.steps)});
    if (player.gave_up) return tr("gave up");
    if (player.role == Role::hunter) return tr("hunter");

    const std::string to_go = tr_count("{0} step to go", "{0} steps to go", player.to_go);
    return clauses({player.role == Role::runner ? tr("runner") : "", to_go});
}

std::string describe_player(const RoomSession& session, const Player& player, bool with_colour) {
    const bool is_between_rounds = !session.room.is_under_way();
    const std::string colour =
        with_colour && !session.room.is_leader(player.id)
            ? clauses({std::to_string(player.number), name_of_colour(player.id)})
            : "";
    const std::string tag = player.id == session.you ? tr("you") : colour;
    return clauses({tag.empty() ? player.name : tr("{0} ({1})", player.name, tag),
                    standing_of(session, player),
                    is_between_rounds && player.points > 0
                        ? tr_count("{0} point", "{0} points", player.points)
                        : "",
                    is_between_rounds && player.id == session.room.host ? tr("host") : "",
                    with_colour && player.has_older_game ? tr("older game") : "",
                    is_between_rounds && player.ready ? tr("ready") : "",
                    player.presence == Presence::away ? tr("reconnecting") : "",
                    player.presence == Presence::gone ? tr("has left") : ""});
}

/// Any partner or runner, and then those just ahead of the player and just behind.
std::vector<Player> nearest_rivals(const RoomSession& session) {
    std::vector<Player> rivals = online::standings(session.room);
    const auto own = rivals.erase(std::ranges::find(rivals, session.you, &Player::id));
    const auto told = static_cast<std::ptrdiff_t>(most_players_spoken) - 1;
    const auto first = std::clamp<std::ptrdiff_t>(
        own - rivals.begin() - told / 2, 0, std::max<std::ptrdiff_t>(std::ssize(rivals) - told, 0));
    std::rotate(rivals.begin(), rivals.begin() + first, rivals.end());
    std::ranges::stable_sort(rivals, {}, [&](const Player& rival) {
        return rival.partner != session.you && rival.role != Role::runner;
    });
    return rivals;
}

std::string name_winners(const RoomSession& session) {
    std::vector<std::string> names;
    for (const Player& player : session.room.players) {
        if (player.place == 1 && names.size() < most_players_spoken) names.push_back(player.name);
    }
    if (session.me().place == 1)
        return names.size() == 1 ? tr("You win!") : tr("You share the win!");
    return names.empty() ? "" : tr("First place: {0}.", listed(names));
}

}  // namespace

std::string count_players(const RoomState& room) {
    const auto here = std::ranges::count_if(room.players, [&](const Player& player) {
        return player.presence == Presence::here && !room.is_leader(player.id);
    });
    return tr_count("{0} player.", "{0} players.", static_cast<std::size_t>(here));
}

std::string describe_visibility(const RoomState& room) {
    const auto visibility = static_cast<std::size_t>(room.rules.visibility);
    return visibility == 0 ? "" : as_sentence(choices_of(Setting::visibility).at(visibility));
}

std::string describe_rules(const RoomState& room) {
    return sentences(
        {as_sentence(name_of_contest(room)), describe_visibility(room),
         room.rules.time_limit ? tr("Time limit: {0}.", spoken_time(*room.rules.time_limit)) : ""});
}

std::string describe_verdict(const RoomSession& session) {
    const Player& me = session.me();
    const std::string winners = sentences(
        {name_winners(session), me.place > 1 ? tr("You are in place {0}.", me.place) : ""});

    switch (session.room.verdict) {
    case Verdict::escaped: return sentences({tr("The runner has escaped."), winners});
    case Verdict::caught: return sentences({tr("The runner is caught."), winners});
    case Verdict::out_of_time: return sentences({tr("Time is up."), winners});
    case Verdict::stopped: return sentences({tr("The round was stopped."), winners});
    case Verdict::finished: return sentences({tr("The race is over."), winners});
    case Verdict::none: break;
    }
    return {};
}

std::string not_during_a_round() {
    return tr("Not during a round. The Online menu lets you give up.");
}

std::string spell_out(std::string_view code) {
    std::vector<std::string> groups;
    for (const std::string_view group : split(code, "-")) {
        std::string& spaced = groups.emplace_back();
        for (const char character : group) spaced.append(spaced.empty() ? "" : " ") += character;
    }
    return clauses(groups);
}

std::string name_of_contest(const RoomState& room) {
    const bool is_chase = room.is_under_way()
                              ? std::ranges::count(room.players, Role::runner, &Player::role) > 0
                              : room.rules.contest == online::Contest::chase;
    if (is_chase) return tr("Chase");
    return room.rules.ranking == online::Ranking::time ? tr("Race by time") : tr("Race by steps");
}

std::vector<std::string> describe_players(const RoomSession& session) {
    std::vector<std::string> lines;
    for (const Player& player : online::players_in_order(session.room))
        lines.push_back(describe_player(session, player, true));
    return lines;
}

std::string describe_room(const GameState& state) {
    const RoomSession& session = *state.room_session;
    std::vector<std::string> parts;
    const bool takes_part = session.room.is_under_way() && session.me().role != Role::watcher;
    if (takes_part) parts.push_back(tr("You: {0}.", standing_of(session, session.me())));
    for (const Player& player :
         takes_part ? nearest_rivals(session) : online::players_in_order(session.room)) {
        if (parts.size() == most_players_spoken) break;

        const bool tells_where =
            session.is_playing() && (player.role != Role::racer || player.partner == session.you);
        parts.push_back(
            sentences({as_sentence(describe_player(session, player, false)),
                       tells_where ? narrator_for(state).bearing_to(player.cell) : ""}));
    }
    if (session.room.is_under_way()) return sentences(parts);

    std::string room = sentences({tr("Room {0}.", spell_out(session.room.code)),
                                  tr("Address: {0}.", session.address),
                                  describe_rules(session.room), count_players(session.room)});
    if (session.room.players.size() == 1) return room;
    return state.shows_results() ? sentences({sentences(parts), room})
                                 : sentences({room, sentences(parts)});
}

std::string next_step_in_room(const GameState& state) {
    const RoomSession& session = *state.room_session;
    const auto key = [&](Action action) { return key_for(action, state.settings().keymap); };
    if (session.room.is_under_way() || state.scanning()) return {};

    if (session.challenger)
        return tr("{0} accepts and {1} declines.", key(Action::confirm), key(Action::escape));
    if (!session.is_host())
        return session.me().ready ? tr("Waiting for the host.")
                                  : tr("{0} says that you are ready.", key(Action::confirm));
    if (session.room.players.size() == 1 && session.is_leader() &&
        session.address.starts_with("127."))
        return tr("Only this computer can join. For a class, leave and host on the local network.");
    if (session.room.players.size() == 1)
        return session.is_leader() ? tr("The class joins by Online, Join a game.")
                                   : tr("Give your friends the address and the code.");
    return state.shows_results() ? tr("{0} starts a rematch.", key(Action::confirm))
                                 : tr("{0} starts the round.", key(Action::confirm));
}

}  // namespace smartmaze
