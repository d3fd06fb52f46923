#include "view/text/room_text.hpp"

#include <algorithm>

#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/translate.hpp"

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
std::string standing_of(const RoomSession& session, const Player& player) {
    if (player.role == Role::watcher) return session.room.is_under_way() ? tr("watching") : "";
    if (player.time)
        return clauses(
            {tr("place {0}", player.place), spoken_time(*player.time), steps_text(player.steps)});
    if (player.gave_up) return tr("gave up");
    if (player.role == Role::hunter) return tr("hunter");

    const std::string to_go =
        player.id == session.you ? "" : tr_count("{0} step to go", "{0} steps to go", player.to_go);
    return clauses({player.role == Role::runner ? tr("runner") : "", to_go});
}

std::string describe_player(const RoomSession& session, const Player& player, bool with_colour) {
    const bool is_between_rounds = !session.room.is_under_way();
    const std::string colour = with_colour ? name_of_colour(player.id) : "";
    const std::string tag = player.id == session.you ? tr("you") : colour;
    return clauses({tag.empty() ? player.name : tr("{0} ({1})", player.name, tag),
                    standing_of(session, player),
                    is_between_rounds && player.id == session.room.host ? tr("host") : "",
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

std::string name_winners(const RoomSession& session) {
    std::vector<std::string> names;
    for (const Player& player : session.room.players) {
        if (player.place == 1) names.push_back(player.name);
    }
    if (session.me().place == 1)
        return names.size() == 1 ? tr("You win!") : tr("You share the win!");
    return names.empty() ? "" : tr("First place: {0}.", listed(names));
}

std::string describe_part(const RoomSession& session) {
    switch (session.me().role) {
    case Role::runner: return tr("Run for the goal. The others hunt you.");
    case Role::hunter: return tr("Catch the runner, who has a head start.");
    case Role::watcher: return tr("You are watching this round.");
    case Role::racer: break;
    }
    return session.room.rules.ranking == online::Ranking::time
               ? tr("The first at the goal wins.")
               : tr("The fewest steps win, so take your time.");
}

std::string describe_turn(const RoomSession& session) {
    if (!session.is_connected) return tr("Reconnecting. You can walk on.");
    if (session.room.phase == Phase::countdown) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(-session.room.clock).count();
        return tr("Get ready: {0}", std::max<std::int64_t>(left, 1));
    }
    if (session.me().time) return tr("Place {0} so far!", session.me().place);
    if (!session.is_playing()) return tr("Waiting for the others.");
    if (const auto error = online::check_turn(session.room, session.me())) return explain(*error);
    return tr("Go!");
}

std::string brief_round(const GameState& state) {
    return sentences({tr("Get ready."), describe_part(*state.room_session),
                      tr("Maze, {0}.", describe_size(state.maze().grid))});
}

}  // namespace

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
    for (const Player& player : in_order(session.room))
        lines.push_back(describe_player(session, player, true));
    return lines;
}

std::string describe_room(const GameState& state) {
    const RoomSession& session = *state.room_session;
    std::vector<std::string> parts;
    for (const Player& player : in_order(session.room)) {
        if (session.is_playing() && (player.id == session.you || player.role == Role::watcher))
            continue;
        if (parts.size() == most_players_spoken) break;

        const bool is_in_a_chase = session.is_playing() && player.role != Role::racer;
        parts.push_back(
            sentences({as_sentence(describe_player(session, player, false)),
                       is_in_a_chase ? narrator_for(state).bearing_to(player.cell) : ""}));
    }
    if (session.room.is_under_way()) return sentences(parts);

    std::string room = sentences(
        {tr("Room {0}.", spell_out(session.room.code)), tr("Address: {0}.", session.address),
         as_sentence(name_of_contest(session.room)), count_players(session.room)});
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
    if (session.room.players.size() == 1) return tr("Give your friends the address and the code.");
    return state.shows_results() ? tr("{0} starts a rematch.", key(Action::confirm))
                                 : tr("{0} starts the round.", key(Action::confirm));
}

std::string describe_update(const online::RoomUpdate& update, const GameState& state) {
    using enum online::RoomUpdate::Kind;
    const RoomSession& session = *state.room_session;
    const std::string& name = update.player.name;
    const bool is_you = update.player.id == session.you;
    const auto open_ways = [&] { return narrator_for(state).open_ways(state.focus()); };

    switch (update.kind) {
    case entered: return sentences({describe_room(state), next_step_in_room(state)});
    case dropped: return tr("Reconnecting. You can walk on.");
    case reconnected: return tr("Connected again.");
    case disconnected: return sentences({explain(update.error), tr("You have left the room.")});
    case refused: return explain(update.error);
    case new_round: return session.room.is_under_way() ? brief_round(state) : "";
    case go: return session.is_playing() ? sentences({describe_turn(session), open_ways()}) : "";
    case corrected:
        return session.is_playing() ? sentences({explain(update.error), open_ways()}) : "";
    case your_turn: return session.is_playing() ? sentences({tr("Your turn."), open_ways()}) : "";
    case round_over: return sentences({describe_verdict(session), next_step_in_room(state)});
    case rules_changed: return session.is_host() ? "" : as_sentence(name_of_contest(session.room));
    case new_host: return is_you ? tr("You are the host now.") : tr("{0} is the host now.", name);
    case arrived:
        if (!session.room.is_under_way()) return {};
        return is_you ? sentences({describe_turn(session), tr("Waiting for the others.")})
                      : tr("{0} has reached the goal.", name);
    case gave_up: return is_you ? tr("You have given up.") : tr("{0} has given up.", name);
    case joined:
        return sentences({tr("{0} has joined.", name),
                          session.room.players.size() == 2 ? next_step_in_room(state) : ""});
    case left: return tr("{0} has left.", name);
    case away: return tr("{0} has lost the connection.", name);
    case back: return tr("{0} is back.", name);
    case ready: return tr("{0} is ready.", name);
    case challenged:
        return sentences(
            {tr("{0} challenges you.", name), update.title.empty() ? "" : as_sentence(update.title),
             tr_count("{0} cell.", "{0} cells.", update.cells), next_step_in_room(state)});
    case declined: return tr("{0} has not taken your challenge.", name);
    case moved: break;
    }
    return {};
}

BannerText banner_of_room(const GameState& state) {
    using Kind = BannerText::Kind;
    const RoomSession& session = *state.room_session;
    const RoomState& room = session.room;

    if (room.is_under_way()) {
        const auto leader = std::ranges::find(room.players, 1U, &Player::place);
        return {Kind::round, describe_turn(session),
                session.me().time              ? tr("Waiting for the others.")
                : leader == room.players.end() ? describe_part(session)
                                               : tr("{0} has reached the goal.", leader->name)};
    }
    if (const Player* const challenger = room.find(session.challenger.value_or(0)))
        return {Kind::challenge, tr("{0} challenges you.", challenger->name),
                next_step_in_room(state)};

    const std::string invitation = tr("Room {0} at {1}", room.code, session.address);
    return {session.is_host()    ? Kind::hosting
            : session.me().ready ? Kind::plain
                                 : Kind::lobby,
            state.shows_results() ? describe_verdict(session) : invitation,
            session.is_connected ? sentences({count_players(room), next_step_in_room(state)})
                                 : describe_turn(session)};
}

}  // namespace smartmaze
