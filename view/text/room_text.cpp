#include "view/text/room_text.hpp"

#include <algorithm>

#include "model/text_utils.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/piece_text.hpp"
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

std::string count_players(const RoomState& room) {
    const auto here = std::ranges::count_if(room.players, [&](const Player& player) {
        return player.presence == Presence::here && !room.is_leader(player.id);
    });
    return tr_count("{0} player.", "{0} players.", static_cast<std::size_t>(here));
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

std::string describe_part(const RoomSession& session) {
    switch (session.me().role) {
    case Role::runner: return tr("Run for the goal. The others hunt you.");
    case Role::hunter: return tr("Catch the runner, who has a head start.");
    case Role::watcher: return tr("You are watching this round.");
    case Role::racer: break;
    }
    if (session.me().partner && session.room.rules.ranking == online::Ranking::time)
        return tr("The first pair to meet wins.");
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
    if (session.is_leader()) return tr("Go!");
    if (!session.is_playing()) return tr("Waiting for the others.");
    if (const auto error = online::check_turn(session.room, session.me())) return explain(*error);
    return tr("Go!");
}

std::string describe_visibility(const RoomState& room) {
    const auto visibility = static_cast<std::size_t>(room.rules.visibility);
    return visibility == 0 ? "" : as_sentence(choices_of(Setting::visibility).at(visibility));
}

std::string describe_pairing(const GameState& state) {
    const RoomSession& session = *state.room_session;
    if (!state.maze().is_for_two() || !session.is_playing()) return {};
    return session.partner() != nullptr ? tr("You and {0} must meet.", session.partner()->name)
                                        : tr("You move both walkers. {0} changes over.",
                                             key_for(Action::swap_walker, state.settings().keymap));
}

std::string brief_round(const GameState& state) {
    const RoomState& room = state.room_session->room;
    return sentences({state.room_session->me().moves > 0 ? tr("Welcome back.") : tr("Get ready."),
                      describe_pairing(state), describe_part(*state.room_session),
                      describe_visibility(room),
                      room.level ? as_sentence(name_of_level(*room.level))
                                 : tr("Maze, {0}.", describe_size(state.maze().grid))});
}

std::string describe_own_finish(const RoomSession& session, const Player& me) {
    const bool may_change =
        session.room.is_under_way() && session.room.rules.ranking == online::Ranking::steps;
    return sentences(
        {may_change ? tr("Place {0} so far!", me.place) : tr("Place {0}!", me.place),
         as_sentence(clauses({spoken_time(me.time.value_or(Millis{0})), steps_text(me.steps)})),
         session.room.is_under_way() ? tr("Waiting for the others.") : ""});
}

std::string describe_points(const RoomSession& session) {
    const bool is_series = session.room.round > session.room.points_after + 1;
    if (!is_series || session.room.is_challenge || session.is_leader()) return {};
    return tr_count("You have {0} point.", "You have {0} points.", session.me().points);
}

std::string describe_rules(const RoomState& room) {
    return sentences(
        {as_sentence(name_of_contest(room)), describe_visibility(room),
         room.rules.time_limit ? tr("Time limit: {0}.", spoken_time(*room.rules.time_limit)) : ""});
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

std::string describe_update(const online::RoomUpdate& update, const GameState& state) {
    using enum online::RoomUpdate::Kind;
    const RoomSession& session = *state.room_session;
    const std::string& name = update.player.name;
    const bool is_you = update.player.id == session.you;
    const auto open_ways = [&] { return narrator_for(state).open_ways(state.focus()); };

    switch (update.kind) {
    case entered:
        return sentences({session.room.gives_names && !session.is_host()
                              ? tr("Your name is {0} now.", session.me().name)
                              : "",
                          describe_room(state), next_step_in_room(state)});
    case dropped: return tr("Reconnecting. You can walk on.");
    case reconnected: return tr("Connected again.");
    case disconnected: return sentences({explain(update.error), tr("You have left the room.")});
    case refused: return explain(update.error);
    case new_round: return session.room.is_under_way() ? brief_round(state) : "";
    case go: return session.is_playing() ? sentences({describe_turn(session), open_ways()}) : "";
    case corrected:
        return session.is_playing() ? sentences({explain(update.error), open_ways()}) : "";
    case your_turn: return session.is_playing() ? sentences({tr("Your turn."), open_ways()}) : "";
    case round_over:
        return sentences(
            {describe_verdict(session), describe_points(session), next_step_in_room(state)});
    case rules_changed: return session.is_host() ? "" : describe_rules(session.room);
    case points_cleared: return tr("The points are cleared.");
    case removed:
        if (!session.is_host()) return tr("The host has removed a player.");
        return sentences(
            {tr("Removed."), session.room.locked ? "" : tr("Lock the room to keep them out.")});
    case renamed: return is_you ? tr("Your name is {0} now.", name) : "";
    case new_host: return is_you ? tr("You are the host now.") : tr("{0} is the host now.", name);
    case arrived:
        if (is_you) return describe_own_finish(session, update.player);
        if (update.player.partner == session.you) return {};
        return session.room.is_under_way() ? tr("{0} has reached the goal.", name) : "";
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
    case moved:
    case partner_moved: break;
    }
    return {};
}

BannerText banner_of_room(const GameState& state) {
    using Kind = BannerText::Kind;
    const RoomSession& session = *state.room_session;
    const RoomState& room = session.room;

    if (session.is_playing() && (state.is_stuck() || state.run().is_caught_by_piece()))
        return {Kind::round,
                state.is_stuck() ? tr("There is no way to finish from here.")
                                 : narrator_for(state).ending(),
                next_step_text(state)};
    if (room.is_under_way()) {
        const auto winner = std::ranges::find(room.players, 1U, &Player::place);
        return {session.is_leader() ? Kind::leading_round : Kind::round, describe_turn(session),
                session.me().time ? tr("Waiting for the others.")
                : winner == room.players.end()
                    ? sentences({describe_pairing(state), describe_part(session)})
                    : tr("{0} has reached the goal.", winner->name)};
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
