#include "model/online/client_room.hpp"

#include <algorithm>
#include "model/adventure/world.hpp"
#include "model/online/limits.hpp"
#include "model/online/name_validation.hpp"

namespace smartmaze::online {
namespace {

using Kind = RoomUpdate::Kind;
using Updates = std::vector<RoomUpdate>;

void show_own_run(ClientRoom& view) {
    Player* const me = view.room.find(view.you);
    if (me == nullptr || !view.run || me->role == Role::watcher) return;

    me->cell = view.run->shown().run().walker(me->walker).cell();
    me->moves = view.run->own_moves();
    me->steps = view.run->shown().steps();
}

RunOptions run_options_of(const RoomState& room) {
    if (room.rules.visibility != Visibility::map) return {Mode::fog};
    return room.level ? RunOptions{Mode::adventure, *room.level} : RunOptions{};
}

void keep_results(ClientRoom& view) {
    constexpr std::size_t most_rounds = 200;
    const RoomState& room = view.room;
    if (room.phase == Phase::results && !room.is_challenge)
        view.results[room.round] = standings(room);
    view.results.erase(view.results.begin(), view.results.upper_bound(room.points_after));
    if (view.results.size() > most_rounds) view.results.erase(view.results.begin());
    if (!room.removed) return;
    for (auto& [round, players] : view.results)
        std::erase_if(players, [&](const Player& player) {
            return std::ranges::count(*room.removed, player.id) > 0;
        });
}

void rename_in(RoundResults& results, const Player& renamed) {
    for (auto& [round, players] : results) {
        const auto player = std::ranges::find(players, renamed.id, &Player::id);
        if (player != players.end()) player->name = renamed.name;
    }
}

bool must_wait(const ClientRoom& view) {
    const auto error = view.me() != nullptr ? check_turn(view.room, *view.me()) : std::nullopt;
    return error && error->code != ProtocolErrorCode::not_playing;
}

void diff_player(const Player& before, const Player& now, bool is_you, Updates& updates) {
    if (now.presence != before.presence && !is_you) {
        constexpr std::array by_presence{Kind::back, Kind::away, Kind::left};
        updates.push_back({by_presence.at(static_cast<std::size_t>(now.presence)), now});
    }
    if (now.name != before.name)
        updates.push_back({.kind = Kind::renamed, .player = now, .old_name = before.name});
    if (now.ready && !before.ready && !is_you) updates.push_back({Kind::ready, now});
    if (now.time && !before.time) updates.push_back({Kind::arrived, now});
    if (now.gave_up && !before.gave_up && now.presence != Presence::gone)
        updates.push_back({Kind::gave_up, now});
}

void diff_room(const RoomState& before, const RoomState& now, PlayerId you, Updates& updates) {
    for (const Player& player : now.players) {
        if (const Player* const was = before.find(player.id)) {
            diff_player(*was, player, player.id == you, updates);
        } else {
            updates.push_back({Kind::joined, player});
        }
    }
    for (const Player& was : before.players) {
        const bool has_left = was.presence != Presence::gone && now.find(was.id) == nullptr;
        if (now.removed && std::ranges::count(*now.removed, was.id) > 0) {
            updates.push_back({.kind = Kind::removed, .old_name = was.name});
        } else if (has_left) {
            updates.push_back({Kind::left, was});
        }
    }
    if (const Player* const host = now.find(now.host); host != nullptr && now.host != before.host)
        updates.push_back({Kind::new_host, *host});
    if (now.rules != before.rules) updates.push_back({Kind::rules_changed});

    if (now.points_after != before.points_after) updates.push_back({Kind::points_cleared});
}

/// Those who have left stay in the standings, so there can be more players than seats.
bool is_valid_room(const RoomState& room) {
    return is_one_line(room.code) && room.players.size() <= 2 * (most_players + 1) &&
           room.level.value_or(1) >= 1 && room.level.value_or(1) <= last_level &&
           std::ranges::all_of(room.players, is_one_line, &Player::name);
}

/// Takes the room's state, and the maze if the round is a new one. On entering it takes the moves
/// too.
bool change(ClientRoom& view, const RoomState& room, const std::optional<std::string>& maze,
            const event::Welcome* welcome, Updates& updates) {
    if (!is_valid_room(room)) return false;
    const bool is_new_round = room.round != view.room.round;
    std::optional<Document> next;
    std::optional<PredictedRun> next_run;
    if (is_new_round) {
        auto read = read_shared_maze(maze.value_or(""));
        if (!read) return false;
        next = *std::move(read);
        next->appearance.clear();  // or a host could hide the walls from the others
        next_run.emplace(next->maze, run_options_of(room));
    }
    const auto& shown = is_new_round ? next : view.document;
    const auto is_outside = [&](const Player& player) {
        return shown ? player.cell >= shown->maze.grid.cell_count() : player.role != Role::watcher;
    };
    if (std::ranges::any_of(room.players, is_outside)) return false;

    auto& run = is_new_round ? next_run : view.run;
    if (welcome != nullptr && run &&
        !run->restore(welcome->walks, room.find(welcome->you)->moves,
                      std::max(room.clock, Millis{0})))
        return false;

    if (view.you != 0) diff_room(view.room, room, view.you, updates);
    if (is_new_round) {
        view.document = std::move(next);
        view.run = std::move(next_run);
        updates.push_back({Kind::new_round});
    }
    if (is_new_round || room.phase != view.room.phase) {
        if (room.phase == Phase::playing) updates.push_back({Kind::go});
        if (room.phase == Phase::results) updates.push_back({Kind::round_over});
    }
    view.room = room;
    for (const RoomUpdate& update : updates) {
        if (update.kind == Kind::renamed) rename_in(view.results, update.player);
    }
    keep_results(view);
    return true;
}

bool take(ClientRoom& view, const event::Welcome& welcome, Updates& updates) {
    updates.push_back({view.you == 0 ? Kind::entered : Kind::reconnected});
    if (welcome.room.find(welcome.you) == nullptr) return false;
    if (!change(view, welcome.room, welcome.maze, &welcome, updates)) return false;
    view.you = welcome.you;
    view.server_revision = welcome.revision;
    return true;
}

bool take(ClientRoom& view, const event::Changed& changed, Updates& updates) {
    return changed.room.find(view.you) != nullptr &&
           change(view, changed.room, changed.maze, nullptr, updates);
}

void take_partners_moves(PredictedRun& run, Millis clock, const Player& partner,
                         std::span<const RoundMove> moves, Updates& updates) {
    for (const RoundMove& move : moves) {
        if (run.shown().steps() >= 2 * most_steps) return;
        const Outcome outcome = run.add_partners(move, std::max(clock, Millis{0}));
        updates.push_back(
            {.kind = Kind::partner_moved, .player = partner, .events = outcome.events});
    }
}

bool take(ClientRoom& view, const event::Moved& moved, Updates& updates) {
    Player* const player = view.room.find(moved.player);
    if (player == nullptr || !view.document || !view.run) return false;
    if (moved.cell >= view.document->maze.grid.cell_count()) return false;

    player->cell = moved.cell;
    player->moves = moved.moves;
    player->steps = moved.steps;
    player->to_go = moved.to_go;
    if (Player* const partner = view.room.find(player->partner.value_or(0));
        partner != nullptr && partner->is_playing()) {
        partner->steps = moved.steps;
        partner->to_go = moved.to_go;
    }

    if (player->id == view.you) {
        view.run->accept(moved.moves);
    } else if (moved.walks && view.me()->partner == player->id) {
        take_partners_moves(*view.run, view.room.clock, *player, *moved.walks, updates);
    } else {
        updates.push_back({Kind::moved, *player});
    }
    return true;
}

bool take(ClientRoom& view, const event::Corrected& corrected, Updates& updates) {
    if (!view.run) return false;

    view.run->accept(corrected.moves);
    view.run->drop_pending();
    updates.push_back({Kind::corrected, {}, corrected.error});
    return true;
}

bool take(ClientRoom& view, const event::Challenged& challenged, Updates& updates) {
    const Player* const player = view.room.find(challenged.challenger);
    if (player == nullptr || !is_one_line(challenged.title)) return false;

    updates.push_back({Kind::challenged, *player, {}, challenged.title, challenged.cells});
    return true;
}

bool take(ClientRoom& view, const event::Declined& declined, Updates& updates) {
    const Player* const player = view.room.find(declined.rival);
    if (player == nullptr) return false;
    updates.push_back({Kind::declined, *player});
    return true;
}

bool take(ClientRoom& /*view*/, const ProtocolError& error, Updates& updates) {
    updates.push_back({Kind::refused, {}, error});
    return true;
}

}  // namespace

std::optional<ProtocolError> ClientRoom::check(const RoundMove& move) const {
    if (me() == nullptr || !document || !run || run->shown().run().finished())
        return ProtocolError{ProtocolErrorCode::not_playing};
    if (server_revision < protocol_revision && !std::holds_alternative<Walk>(move.move))
        return ProtocolError{ProtocolErrorCode::wrong_version};
    return check_move(room, *me(), document->maze, move);
}

std::optional<ProtocolError> ClientRoom::walk(const RoundMove& move) {
    if (auto error = check(move)) return error;
    if (!run || !run->move(move, room.clock).moved()) return ProtocolError{ProtocolErrorCode::wall};
    show_own_run(*this);
    return std::nullopt;
}

request::Walks ClientRoom::walks_after(std::size_t moves) const {
    return {room.round, moves, run ? run->pending_after(moves) : std::vector<RoundMove>{}};
}

std::optional<std::vector<RoomUpdate>> ClientRoom::apply(const Event& event) {
    const bool was_waiting = must_wait(*this);
    Updates updates;
    if (!std::visit([&](const auto& held) { return take(*this, held, updates); }, event))
        return std::nullopt;
    show_own_run(*this);
    if (was_waiting && !check_turn(room, *me())) updates.push_back({Kind::your_turn});
    for (RoomUpdate& each : updates) each.round = room.round;
    return updates;
}

}  // namespace smartmaze::online
