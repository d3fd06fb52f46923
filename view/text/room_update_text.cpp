#include "view/text/room_update_text.hpp"

#include <algorithm>
#include "view/text/adventure_text.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/room_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

using online::Phase;
using online::Player;
using online::Role;
using online::RoomState;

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
    return sentences({may_change ? tr("Place {0} so far!", me.place) : tr("Place {0}!", me.place),
                      as_sentence(clauses({spoken_time(me.time.value_or(Millis{0})),
                                           tr_count("{0} step", "{0} steps", me.steps)})),
                      session.room.is_under_way() ? tr("Waiting for the others.") : ""});
}

std::string describe_points(const RoomSession& session) {
    const bool is_series = session.room.round > session.room.points_after + 1;
    if (!is_series || session.room.is_challenge || session.is_leader()) return {};
    return tr_count("You have {0} point.", "You have {0} points.", session.me().points);
}

}  // namespace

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
