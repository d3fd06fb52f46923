#include "model/online/room_state.hpp"

#include <algorithm>
#include <tuple>

#include "model/online/limits.hpp"
#include "model/play/run.hpp"

namespace smartmaze::online {
namespace {

/// The most moves of any player in a role, so that one idle hunter holds nobody up.
std::size_t moves_of(const RoomState& room, Role role) {
    std::size_t moves = 0;
    for (const Player& player : room.players) {
        if (player.role == role && player.is_playing()) moves = std::max(moves, player.moves);
    }
    return moves;
}

bool is_allowed(const RoomState& room, const Player& player, const Maze& maze,
                const RoundMove& move) {
    if (move.walker == End::goal && !maze.is_for_two()) return false;
    if (move.walker != room.own_walker(player).value_or(move.walker)) return false;
    if (const auto* const jump = std::get_if<Teleport>(&move.move))
        return player.role == Role::racer && jump->to < maze.grid.cell_count() &&
               (jump->to != player.cell || move.walker != player.walker);

    // Without pieces, Undo would be a jump that costs nothing.
    return std::holds_alternative<Walk>(move.move) ||
           (std::holds_alternative<Undo>(move.move) && !maze.pieces.empty());
}

}  // namespace

Player* RoomState::find(PlayerId id) {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

const Player* RoomState::find(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

std::optional<Millis> RoomState::time_limit() const {
    const bool is_race = std::ranges::count(players, Role::racer, &Player::role) > 0;
    return is_race && rules.contest == Contest::chase ? std::nullopt : rules.time_limit;
}

std::optional<End> RoomState::own_walker(const Player& player) const {
    const Player* const partner = find(player.partner.value_or(0));
    const bool is_at_hand =
        partner != nullptr && partner->presence == Presence::here && !partner->gave_up;
    return is_at_hand ? std::optional{player.walker} : std::nullopt;
}

std::vector<Player> standings(const RoomState& room) {
    std::vector<Player> players = room.players;
    std::erase_if(players, [](const Player& player) { return player.role == Role::watcher; });
    std::ranges::sort(players, {}, [](const Player& player) {
        return std::tuple{player.place == 0, player.place, player.gave_up, player.to_go, player.id};
    });
    return players;
}

std::vector<Player> players_in_order(const RoomState& room) {
    std::vector<Player> players = standings(room);
    for (const Player& player : room.players) {
        if (player.role == Role::watcher) players.push_back(player);
    }
    return players;
}

bool needs_newer_game(const Rules& rules, const Maze& maze, std::optional<int> level) {
    return rules.visibility != Visibility::map || level || !maze.pieces.empty() ||
           maze.grid.stored_cells() != nullptr;
}

std::optional<ProtocolError> check_turn(const RoomState& room, const Player& player) {
    if (room.phase != Phase::playing || !player.is_playing())
        return ProtocolError{ProtocolErrorCode::not_playing};
    if (player.role == Role::racer) return std::nullopt;

    const std::size_t run = moves_of(room, Role::runner);
    if (player.role == Role::hunter && run < head_start)
        return ProtocolError{ProtocolErrorCode::head_start, head_start};
    const bool is_turn = player.role == Role::hunter
                             ? player.moves + head_start <= run
                             : run < moves_of(room, Role::hunter) + head_start;
    if (room.rules.take_turns && !is_turn) return ProtocolError{ProtocolErrorCode::not_your_turn};
    return std::nullopt;
}

std::optional<ProtocolError> check_move(const RoomState& room, const Player& player,
                                        const Maze& maze, const RoundMove& move) {
    if (auto error = check_turn(room, player)) return error;
    if (player.moves >= most_moves)
        return ProtocolError{ProtocolErrorCode::run_too_long, most_moves};
    if (player.steps >= most_steps)
        return ProtocolError{ProtocolErrorCode::run_too_long, most_steps};

    if (!is_allowed(room, player, maze, move))
        return ProtocolError{ProtocolErrorCode::move_not_allowed};

    // A hunter who stood on the goal could not be beaten.
    const auto is_goal = [&](Link link) { return maze.is_goal(link.to); };
    if (player.role == Role::hunter &&
        std::ranges::any_of(path_of(maze, player.cell, std::get<Walk>(move.move)), is_goal)) {
        return ProtocolError{ProtocolErrorCode::goal_barred};
    }
    return std::nullopt;
}

}  // namespace smartmaze::online
