#include "model/online/client_room.hpp"

#include <algorithm>
#include "model/online/limits.hpp"
#include "model/online/name_validation.hpp"

namespace smartmaze::online {
namespace {

using Kind = RoomUpdate::Kind;
using Updates = std::vector<RoomUpdate>;

void show_own_run(ClientRoom& view) {
    Player* const me = view.room.find(view.you);
    if (me == nullptr || !view.document) return;

    const Run& run = view.document->run;
    me->cell = run.walker(End::start).cell();
    me->moves = run.journal().size();
    me->steps = run.steps();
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
        if (has_left) updates.push_back({Kind::left, was});
    }
    if (const Player* const host = now.find(now.host); host != nullptr && now.host != before.host)
        updates.push_back({Kind::new_host, *host});
    if (now.rules != before.rules) updates.push_back({Kind::rules_changed});
}

/// Those who have left stay in the standings, so there can be more players than seats.
bool is_valid_room(const RoomState& room) {
    return is_one_line(room.code) && room.players.size() <= 2 * most_players &&
           std::ranges::all_of(room.players, is_one_line, &Player::name);
}

/// Takes the room's state, and the maze if the round is a new one.
bool change(ClientRoom& view, const RoomState& room, const std::optional<std::string>& maze,
            std::span<const Walk> walks, Updates& updates) {
    if (!is_valid_room(room)) return false;
    const bool is_new_round = room.round != view.room.round;
    std::optional<Document> next;
    if (is_new_round) {
        auto read = read_shared_maze(maze.value_or(""));
        if (!read) return false;
        next = *std::move(read);

        auto run = replay(next->maze, walks);
        if (!run) return false;
        next->run = *std::move(run);
        next->appearance.clear();  // or a host could hide the walls from the others
    }
    const auto& shown = is_new_round ? next : view.document;
    const auto is_outside = [&](const Player& player) {
        return shown ? player.cell >= shown->maze.grid.cell_count() : player.role != Role::watcher;
    };
    if (std::ranges::any_of(room.players, is_outside)) return false;

    if (view.you != 0) diff_room(view.room, room, view.you, updates);
    if (is_new_round) {
        view.document = std::move(next);
        updates.push_back({Kind::new_round});
    }
    if (is_new_round || room.phase != view.room.phase) {
        if (room.phase == Phase::playing) updates.push_back({Kind::go});
        if (room.phase == Phase::results) updates.push_back({Kind::round_over});
    }
    view.room = room;
    return true;
}

bool take(ClientRoom& view, const event::Welcome& welcome, Updates& updates) {
    updates.push_back({view.you == 0 ? Kind::entered : Kind::reconnected});
    if (welcome.room.find(welcome.you) == nullptr) return false;
    if (!change(view, welcome.room, welcome.maze, welcome.walks, updates)) return false;
    view.you = welcome.you;
    return true;
}

bool take(ClientRoom& view, const event::Changed& changed, Updates& updates) {
    return changed.room.find(view.you) != nullptr &&
           change(view, changed.room, changed.maze, {}, updates);
}

bool take(ClientRoom& view, const event::Moved& moved, Updates& updates) {
    Player* const player = view.room.find(moved.player);
    if (player == nullptr || !view.document) return false;
    if (moved.cell >= view.document->maze.grid.cell_count()) return false;

    player->cell = moved.cell;
    player->moves = moved.moves;
    player->steps = moved.steps;
    player->to_go = moved.to_go;
    if (player->id != view.you) updates.push_back({Kind::moved, *player});
    return true;
}

bool take(ClientRoom& view, const event::Corrected& corrected, Updates& updates) {
    if (!view.document) return false;

    auto& document = *view.document;
    Run run{document.maze, document.run.setup()};
    for (const JournalEntry& entry : document.run.journal()) {
        if (run.journal().size() < corrected.moves) run.apply(document.maze, entry);
    }
    document.run = std::move(run);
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

std::optional<ProtocolError> ClientRoom::check(Walk move) const {
    if (me() == nullptr || !document || document->run.over())
        return ProtocolError{ProtocolErrorCode::not_playing};
    return check_walk(room, *me(), document->maze, move);
}

std::optional<ProtocolError> ClientRoom::walk(Walk move) {
    if (auto error = check(move)) return error;

    const Outcome outcome = document->run.apply(document->maze, {move, End::start, room.clock});
    if (!outcome.moved()) return ProtocolError{ProtocolErrorCode::wall};
    show_own_run(*this);
    return std::nullopt;
}

request::Walks ClientRoom::walks_after(std::size_t moves) const {
    request::Walks rest{room.round, moves};
    for (std::size_t i = moves; document && i < document->run.journal().size(); ++i)
        rest.walks.push_back(std::get<Walk>(document->run.journal()[i].move));
    return rest;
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
