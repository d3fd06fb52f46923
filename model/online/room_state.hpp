#pragma once

#include <string>
#include <vector>

#include "model/maze.hpp"
#include "model/online/protocol_error.hpp"
#include "model/play/move.hpp"

/// What everyone in a room knows of it, and the rules that both ends work out from that.
namespace smartmaze::online {

using PlayerId = std::uint32_t;

enum class Contest { race, chase };
enum class Ranking { time, steps };

/// What the players see of the maze.
enum class Visibility { map, fog, sound };

/// What the room's host chooses.
struct Rules {
    Contest contest = Contest::race;
    Ranking ranking = Ranking::time;  ///< Of a race. Equal steps share a place.
    bool take_turns = true;           ///< In a chase, so that quick hands gain nothing.
    std::optional<Millis> time_limit{};
    Visibility visibility = Visibility::map;
    bool challenges = true;
    bool host_plays = true;

    friend bool operator==(const Rules&, const Rules&) = default;
};

enum class Presence {
    here,
    away,  ///< Dropped, with their place kept.
    gone,  ///< Left, but still in this round's standings.
};

enum class Role { watcher, racer, runner, hunter };

struct Player {
    PlayerId id = 0;
    std::string name{};  ///< No two in a room are the same.
    Presence presence = Presence::here;
    bool ready = false;  ///< For the first round, or for a rematch.

    Role role = Role::watcher;
    Cell cell = 0;
    std::size_t moves = 0;
    std::size_t steps = 0;
    std::size_t to_go = 0;         ///< Steps from the nearest goal.
    std::optional<Millis> time{};  ///< At which they reached it.
    bool gave_up = false;
    std::size_t place = 0;  ///< From 1, or 0 for none. The side that wins a chase has 1.

    std::size_t number = 0;  ///< From 1, for their mark on the map. No two in a room have the same.
    std::size_t points = 0;  ///< Of all the rounds since they were last cleared.
    bool has_older_game = false;
    // In a maze for two, each of a pair moves one walker of the same run.
    std::optional<PlayerId> partner{};
    End walker = End::start;

    bool is_playing() const { return role != Role::watcher && !time && !gave_up; }
};

enum class Phase { lobby, countdown, playing, results };

/// How a round ended.
enum class Verdict { none, finished, escaped, caught, out_of_time, stopped };

struct RoomState {
    std::string code{};
    PlayerId host = 0;
    Rules rules{};
    Phase phase = Phase::lobby;
    std::size_t round = 0;
    Millis clock{};  ///< Since the round's start, so below zero in the countdown.
    Verdict verdict = Verdict::none;
    std::vector<Player> players{};  ///< In the order of joining.
    bool locked = false;
    bool gives_names = false;
    bool is_challenge = false;     ///< This round is one, and gives no points.
    std::optional<int> level{};    ///< Of the Adventure, if this round's maze is one.
    std::size_t points_after = 0;  ///< The last round whose points were cleared.
    std::optional<std::vector<PlayerId>> removed{};  ///< The latest whom the host has removed.

    bool is_under_way() const { return phase == Phase::countdown || phase == Phase::playing; }
    /// Of this round. A challenge is a race, and takes no limit from the rules of a chase.
    std::optional<Millis> time_limit() const;

    Player* find(PlayerId id);
    const Player* find(PlayerId id) const;
    /// Whether they host without playing.
    bool is_leader(PlayerId id) const { return id == host && !rules.host_plays; }
    /// The one walker that they may move. A player with no partner at hand moves both.
    std::optional<End> own_walker(const Player& player) const;
};

/// A move in a round, where only the server keeps the time.
struct RoundMove {
    RoundMove(Move made, End by = End::start) : move{made}, walker{by} {}
    RoundMove(Walk walk) : move{walk} {}

    Move move;
    End walker = End::start;
};

/// The moves that the runner makes before a hunter may set out.
constexpr std::size_t head_start = 5;

/// Those in the round: by place, then by how near they are to the goal.
std::vector<Player> standings(const RoomState& room);
/// The same, and then those who watch.
std::vector<Player> players_in_order(const RoomState& room);

/// Whether a game of the protocol's first revision could not play such a round.
bool needs_newer_game(const Rules& rules, const Maze& maze, std::optional<int> level);

/// Why a player may not move now, whichever way.
std::optional<ProtocolError> check_turn(const RoomState& room, const Player& player);

/// Why a player may not make this move. Walls and pieces are left to Run::apply.
std::optional<ProtocolError> check_move(const RoomState& room, const Player& player,
                                        const Maze& maze, const RoundMove& move);

}  // namespace smartmaze::online
