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
bool is_a_catch(const RoomState& room, const Player& walker, std::span<const Cell> path) {
    return std::ranges::any_of(room.players, [&](const Player& rival) {
        return rival.role != walker.role && rival.is_playing() && rival.moves > 0 &&
               std::ranges::count(path, rival.cell) > 0;
    });
}

/// Whoever has a place gets a point, and one more for each player whom they beat.
void give_points(RoomState& room) {
    for (Player& player : room.players) {
        if (player.place == 0) continue;
        ++player.points;
        for (const Player& rival : room.players) {
            if (rival.role != Role::watcher && (rival.place == 0 || rival.place > player.place))
                ++player.points;
        }
    }
}

/// In the order of joining. An odd one out moves both walkers.
void pair_up(std::vector<Player>& players) {
    Player* waiting = nullptr;
    for (Player& player : players) {
        if (player.role == Role::watcher) continue;
        if (waiting == nullptr) {
            waiting = &player;
            continue;
        }
        waiting->partner = player.id;
        player.partner = std::exchange(waiting, nullptr)->id;
        player.walker = End::goal;
    }
}

PlayerId first_of_pair(const Player& player) {
    return std::min(player.id, player.partner.value_or(player.id));
}

}  // namespace

Round::Round(RoomState& room, SharedMaze shared, Millis starts_at)
    : shared_{std::move(shared)}, starts_at_{starts_at} {
    ++room.round;
    room.phase = Phase::countdown;
    room.verdict = Verdict::none;

    for (Player& player : room.players) {
        player = {.id = player.id,
                  .name = player.name,
                  .presence = player.presence,
                  .role = player.role,
                  .number = player.number,
                  .points = player.points,
                  .has_older_game = player.has_older_game};
    }
    if (shared_.maze.is_for_two()) pair_up(room.players);

    const RoundRun fresh{shared_.maze};
    for (Player& player : room.players) show_run(player, fresh);
}

std::vector<RoundMove> Round::moves_of(const Player& player) const {
    const auto found = attempts_.find(first_of_pair(player));
    return found == attempts_.end() ? std::vector<RoundMove>{} : found->second.moves;
}

std::size_t Round::bytes() const {
    std::size_t total = shared_.bytes();
    for (const auto& [id, attempt] : attempts_)
        total += (attempt.run ? attempt.run->run().bytes() : 0) +
                 attempt.moves.capacity() * sizeof(RoundMove);
    return total;
}

void Round::advance(RoomState& room, Millis now) const {
    if (!room.is_under_way()) return;

    room.clock = now - starts_at_;
    if (room.clock >= Millis{0}) room.phase = Phase::playing;
    if (const auto limit = room.time_limit(); limit && room.clock >= *limit)
        end(room, Verdict::out_of_time);
}

ProtocolResult<std::size_t> Round::move(RoomState& room, Player& player, const RoundMove& move) {
    const Maze& maze = shared_.maze;
    if (auto error = check_move(room, player, maze, move)) return *error;

    Attempt& attempt = attempts_[first_of_pair(player)];
    if (!attempt.run) attempt.run = std::make_unique<RoundRun>(maze);
    const Run& run = attempt.run->run();
    const Outcome outcome = attempt.run->apply(maze, move);
    if (outcome.kind == Outcome::Kind::bumped || outcome.kind == Outcome::Kind::blocked)
        return ProtocolError{ProtocolErrorCode::wall};
    if (!outcome.moved()) return ProtocolError{ProtocolErrorCode::move_not_allowed};

    attempt.moves.push_back(move);
    ++player.moves;
    const bool has_caught =
        player.role != Role::racer && is_a_catch(room, player, std::span{outcome.path}.subspan(1));
    for (Player* const each : {&player, room.find(player.partner.value_or(0))}) {
        if (each == nullptr || !each->is_playing()) continue;
        show_run(*each, *attempt.run);
        if (run.finished() && !has_caught) each->time = room.clock;
    }

    if (has_caught) {
        end(room, Verdict::caught);
    } else if (run.finished()) {
        rank(room);
        if (player.role == Role::runner) end(room, Verdict::escaped);
        end_if_nobody_plays(room);
    }

    const std::size_t cells = outcome.kind == Outcome::Kind::walked
                                  ? outcome.steps()
                                  : run.walker(move.walker).visited().size();
    if (run.finished()) attempt.run.reset();
    return cells;
}

void Round::show_run(Player& player, const RoundRun& run) const {
    player.cell = run.run().walker(player.walker).cell();
    player.steps = run.steps();
    player.to_go = shared_.distance_left(run.run());
}

void Round::rank(RoomState& room) {
    const auto is_ahead = [&](const Player& a, const Player& b) {
        return a.time &&
               (room.rules.ranking == Ranking::time ? a.time < b.time : a.steps < b.steps);
    };
    for (Player& player : room.players) {
        if (!player.time) continue;
        player.place = 1;
        for (const Player& rival : room.players) {
            const Player* const partner = room.find(rival.partner.value_or(0));
            const bool is_second_of_pair =
                rival.walker == End::goal && partner != nullptr && partner->time;
            if (is_ahead(rival, player) && !is_second_of_pair) ++player.place;
        }
    }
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
    if (!room.is_challenge) give_points(room);
}

}  // namespace smartmaze::online
