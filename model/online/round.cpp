#include "model/online/round.hpp"

#include <algorithm>

namespace smartmaze::online {
namespace {

bool is_anyone_playing(const RoomState& room, Role role) {
    return std::ranges::any_of(room.players, [&](const Player& player) {
        return player.role == role && player.is_playing();
    });
}

/// Whether a walk has brought the runner and a hunter together. One who has not set out yet
/// catches nobody.
bool is_a_catch(const RoomState& room, const Player& walker, const std::vector<Link>& path) {
    return std::ranges::any_of(room.players, [&](const Player& rival) {
        return rival.role != walker.role && rival.is_playing() && rival.moves > 0 &&
               std::ranges::count(path, rival.cell, &Link::to) > 0;
    });
}

void rank(RoomState& room) {
    const auto is_ahead = [&](const Player& a, const Player& b) {
        return a.time &&
               (room.rules.ranking == Ranking::time ? a.time < b.time : a.steps < b.steps);
    };
    for (Player& player : room.players) {
        if (!player.time) continue;
        player.place = 1;
        for (const Player& rival : room.players) player.place += is_ahead(rival, player) ? 1U : 0U;
    }
}

}  // namespace

Round::Round(RoomState& room, SharedMaze shared, Millis starts_at)
    : shared_{std::move(shared)}, starts_at_{starts_at} {
    ++room.round;
    room.phase = Phase::countdown;
    room.verdict = Verdict::none;

    const Maze& maze = shared_.maze;
    for (Player& player : room.players) {
        player = {.id = player.id,
                  .name = player.name,
                  .presence = player.presence,
                  .role = player.role,
                  .cell = maze.start,
                  .to_go = shared_.to_go[maze.start]};
    }
}

std::vector<Walk> Round::walks_of(PlayerId id) const {
    const auto found = walks_.find(id);
    return found == walks_.end() ? std::vector<Walk>{} : found->second;
}

void Round::advance(RoomState& room, Millis now) const {
    if (!room.is_under_way()) return;

    room.clock = now - starts_at_;
    if (room.clock >= Millis{0}) room.phase = Phase::playing;
    if (const auto limit = room.time_limit(); limit && room.clock >= *limit)
        end(room, Verdict::out_of_time);
}

std::optional<ProtocolError> Round::walk(RoomState& room, Player& player, Walk move) {
    if (auto error = check_walk(room, player, shared_.maze, move)) return error;

    const Maze& maze = shared_.maze;
    std::vector<Link> path = path_of(maze, player.cell, move);
    if (path.empty()) return ProtocolError{ProtocolErrorCode::wall};
    const auto goal = std::ranges::find_if(path, [&](Link link) { return maze.is_goal(link.to); });
    if (goal != path.end()) path.erase(goal + 1, path.end());

    walks_[player.id].push_back(move);
    player.cell = path.back().to;
    ++player.moves;
    player.steps += path.size();
    player.to_go = shared_.to_go[player.cell];
    if (player.role != Role::racer && is_a_catch(room, player, path)) {
        end(room, Verdict::caught);
    } else if (maze.is_goal(player.cell)) {
        arrive(room, player);
    }
    return std::nullopt;
}

void Round::arrive(RoomState& room, Player& player) const {
    // A finish counts only if the game's own rules agree.
    const auto again = replay(shared_.maze, walks_of(player.id));
    if (!again || !again->finished()) return;

    player.time = room.clock;
    rank(room);
    if (player.role == Role::runner) end(room, Verdict::escaped);
    end_if_nobody_plays(room);
}

void Round::end_if_nobody_plays(RoomState& room) {
    if (!room.is_under_way() || is_anyone_playing(room, Role::racer)) return;
    if (is_anyone_playing(room, Role::runner) && is_anyone_playing(room, Role::hunter)) return;

    const bool has_winner = std::ranges::count(room.players, 1U, &Player::place) > 0;
    end(room, has_winner ? Verdict::finished : Verdict::stopped);
}

void Round::end(RoomState& room, Verdict verdict) {
    room.phase = Phase::results;
    room.verdict = verdict;
    for (Player& player : room.players) {
        const bool has_hunted = player.role == Role::hunter && player.is_playing();
        if (verdict == Verdict::caught && has_hunted) player.place = 1;
    }
}

}  // namespace smartmaze::online
