#include "view/narration/room_words.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "view/narration/labels.hpp"
#include "view/narration/online_errors.hpp"
#include "view/narration/places.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {
namespace {

using online::Phase;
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

/// How far the player's own goal is would be a hint, so it is told only of others.
std::string standing_of(const Party& party, const Player& player) {
    if (player.role == Role::watcher) return party.room.is_under_way() ? tr("watching") : "";
    if (player.time)
        return clauses(
            {tr("place {0}", player.place), spoken_time(*player.time), steps_text(player.steps)});
    if (player.gave_up) return tr("gave up");
    if (player.role == Role::hunter) return tr("hunter");

    const std::string to_go =
        player.id == party.you ? "" : tr_count("{0} step to go", "{0} steps to go", player.to_go);
    return clauses({player.role == Role::runner ? tr("runner") : "", to_go});
}

std::string describe_player(const Party& party, const Player& player, bool with_colour) {
    const bool is_between_rounds = !party.room.is_under_way();
    const std::string colour = with_colour ? name_of_colour(player.id) : "";
    const std::string tag = player.id == party.you ? tr("you") : colour;
    return clauses({tag.empty() ? player.name : tr("{0} ({1})", player.name, tag),
                    standing_of(party, player),
                    is_between_rounds && player.id == party.room.host ? tr("host") : "",
                    is_between_rounds && player.ready ? tr("ready") : "",
                    player.presence == Presence::away ? tr("reconnecting") : "",
                    player.presence == Presence::gone ? tr("has left") : ""});
}

std::vector<Player> in_order(const RoomState& room) {
    std::vector<Player> players = online::standings(room);
    for (const Player& player : room.players) {
        if (player.role == Role::watcher) players.push_back(player);
    }
    return players;
}

std::string count_players(const RoomState& room) {
    const auto here = std::ranges::count(room.players, Presence::here, &Player::presence);
    return tr_count("{0} player.", "{0} players.", static_cast<std::size_t>(here));
}

std::string name_winners(const Party& party) {
    std::vector<std::string> names;
    for (const Player& player : party.room.players) {
        if (player.place == 1) names.push_back(player.name);
    }
    if (party.me().place == 1) return names.size() == 1 ? tr("You win!") : tr("You share the win!");
    return names.empty() ? "" : tr("First place: {0}.", listed(names));
}

std::string describe_part(const Party& party) {
    switch (party.me().role) {
    case Role::runner: return tr("Run for the goal. The others hunt you.");
    case Role::hunter: return tr("Catch the runner, who has a head start.");
    case Role::watcher: return tr("You are watching this round.");
    case Role::racer: break;
    }
    return party.room.rules.ranking == online::Ranking::time
               ? tr("The first at the goal wins.")
               : tr("The fewest steps win, so take your time.");
}

std::string describe_turn(const Party& party) {
    if (!party.is_connected) return tr("Reconnecting. You can walk on.");
    if (party.room.phase == Phase::countdown) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(-party.room.clock).count();
        return tr("Get ready: {0}", std::max<std::int64_t>(left, 1));
    }
    if (party.me().time) return tr("Place {0} so far!", party.me().place);
    if (!party.is_playing()) return tr("Waiting for the others.");
    if (const auto refusal = online::check_turn(party.room, party.me())) return explain(*refusal);
    return tr("Go!");
}

std::string brief_round(const State& state) {
    return sentences({tr("Get ready."), describe_part(*state.party),
                      tr("Maze, {0}.", describe_size(state.maze().grid))});
}

}  // namespace

std::string describe_verdict(const Party& party) {
    const Player& me = party.me();
    const std::string winners =
        sentences({name_winners(party), me.place > 1 ? tr("You are in place {0}.", me.place) : ""});

    switch (party.room.verdict) {
    case Verdict::escaped: return sentences({tr("The runner has escaped."), winners});
    case Verdict::caught: return sentences({tr("The runner is caught."), winners});
    case Verdict::out_of_time: return sentences({tr("Time is up."), winners});
    case Verdict::stopped: return sentences({tr("The round was stopped."), winners});
    case Verdict::finished: return sentences({tr("The race is over."), winners});
    case Verdict::none: break;
    }
    return {};
}

std::string spelled(std::string_view code) {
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

std::vector<std::string> describe_players(const Party& party) {
    std::vector<std::string> lines;
    for (const Player& player : in_order(party.room))
        lines.push_back(describe_player(party, player, true));
    return lines;
}

std::string describe_room(const State& state) {
    const Party& party = *state.party;
    std::vector<std::string> parts;
    for (const Player& player : in_order(party.room)) {
        if (party.is_playing() && (player.id == party.you || player.role == Role::watcher))
            continue;
        if (parts.size() == most_players_spoken) break;

        const bool is_in_a_chase = party.is_playing() && player.role != Role::racer;
        parts.push_back(sentences({as_sentence(describe_player(party, player, false)),
                                   is_in_a_chase ? state.narrator().bearing_to(player.cell) : ""}));
    }
    if (party.room.is_under_way()) return sentences(parts);

    std::string room =
        sentences({tr("Room {0}.", spelled(party.room.code)), tr("Address: {0}.", party.address),
                   as_sentence(name_of_contest(party.room)), count_players(party.room)});
    if (party.room.players.size() == 1) return room;
    return state.shows_results() ? sentences({sentences(parts), room})
                                 : sentences({room, sentences(parts)});
}

std::string way_on_in_room(const State& state) {
    const Party& party = *state.party;
    const auto key = [&](Action action) { return key_for(action, state.settings.keymap); };
    if (party.room.is_under_way() || state.scanning()) return {};

    if (party.challenger)
        return tr("{0} accepts and {1} declines.", key(Action::confirm), key(Action::escape));
    if (!party.is_host())
        return party.me().ready ? tr("Waiting for the host.")
                                : tr("{0} says that you are ready.", key(Action::confirm));
    if (party.room.players.size() == 1) return tr("Give your friends the address and the code.");
    return state.shows_results() ? tr("{0} starts a rematch.", key(Action::confirm))
                                 : tr("{0} starts the round.", key(Action::confirm));
}

std::string describe_news(const online::News& news, const State& state) {
    using enum online::News::Kind;
    const Party& party = *state.party;
    const std::string& name = news.player.name;
    const bool is_you = news.player.id == party.you;
    const auto open_ways = [&] { return state.narrator().open_ways(state.focus()); };

    switch (news.kind) {
    case entered: return sentences({describe_room(state), way_on_in_room(state)});
    case dropped: return tr("Reconnecting. You can walk on.");
    case reconnected: return tr("Connected again.");
    case shut_out: return sentences({explain(news.refusal), tr("You have left the room.")});
    case refused: return explain(news.refusal);
    case new_round: return party.room.is_under_way() ? brief_round(state) : "";
    case go: return party.is_playing() ? sentences({describe_turn(party), open_ways()}) : "";
    case corrected:
        return party.is_playing() ? sentences({explain(news.refusal), open_ways()}) : "";
    case your_turn: return party.is_playing() ? sentences({tr("Your turn."), open_ways()}) : "";
    case round_over: return sentences({describe_verdict(party), way_on_in_room(state)});
    case rules_changed: return party.is_host() ? "" : as_sentence(name_of_contest(party.room));
    case new_host: return is_you ? tr("You are the host now.") : tr("{0} is the host now.", name);
    case arrived:
        if (!party.room.is_under_way()) return {};
        return is_you ? sentences({describe_turn(party), tr("Waiting for the others.")})
                      : tr("{0} has reached the goal.", name);
    case gave_up: return is_you ? tr("You have given up.") : tr("{0} has given up.", name);
    case joined:
        return sentences({tr("{0} has joined.", name),
                          party.room.players.size() == 2 ? way_on_in_room(state) : ""});
    case left: return tr("{0} has left.", name);
    case away: return tr("{0} has lost the connection.", name);
    case back: return tr("{0} is back.", name);
    case ready: return tr("{0} is ready.", name);
    case challenged:
        return sentences({tr("{0} challenges you.", name),
                          news.title.empty() ? "" : as_sentence(news.title),
                          tr_count("{0} cell.", "{0} cells.", news.cells), way_on_in_room(state)});
    case declined: return tr("{0} has not taken your challenge.", name);
    case moved: break;
    }
    return {};
}

Notice notice_of_room(const State& state) {
    using Kind = Notice::Kind;
    const Party& party = *state.party;
    const RoomState& room = party.room;

    if (room.is_under_way()) {
        const auto leader = std::ranges::find(room.players, 1U, &Player::place);
        return {Kind::round, describe_turn(party),
                party.me().time                ? tr("Waiting for the others.")
                : leader == room.players.end() ? describe_part(party)
                                               : tr("{0} has reached the goal.", leader->name)};
    }
    if (const Player* const challenger = room.find(party.challenger.value_or(0)))
        return {Kind::challenge, tr("{0} challenges you.", challenger->name),
                way_on_in_room(state)};

    const std::string invitation = tr("Room {0} at {1}", room.code, party.address);
    return {party.is_host()    ? Kind::hosting
            : party.me().ready ? Kind::plain
                               : Kind::lobby,
            state.shows_results() ? describe_verdict(party) : invitation,
            party.is_connected ? sentences({count_players(room), way_on_in_room(state)})
                               : describe_turn(party)};
}

}  // namespace smartmaze
