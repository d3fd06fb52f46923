#pragma once

#include <array>
#include <string>
#include <string_view>

#include "model/error.hpp"

namespace smartmaze::online {

// clang-format off
enum class ProtocolErrorCode {
    // Reaching a server, and being one
    bad_address, unreachable, server_stopped, cannot_listen, store_failed, newer_store,
    // Any message
    malformed, wrong_version, too_large, too_fast, too_many_guesses, too_many_connections, idle,
    // Rooms
    too_many_rooms, no_such_room, room_full, bad_name, wrong_token, seat_taken, not_in_a_room,
    already_in_a_room, host_only, too_few_players, round_under_way, no_such_player, challenge_gone,
    // Moves
    not_playing, wall, head_start, not_your_turn, goal_barred, run_too_long,
    // Mazes and the gallery
    bad_maze, newer_version, maze_too_large, no_route, not_found, gallery_full, illegal_run,
    // Those that the first revision of the protocol lacks
    has_pieces, room_locked, removed, needs_newer_game, challenges_forbidden, server_restarted,
    server_busy, move_not_allowed,
    // Secure connections, whose detail is the server's name
    no_tls, untrusted_certificate, wrong_certificate, expired_certificate,
};
// clang-format on

inline constexpr auto protocol_error_names = std::to_array<std::string_view>({
    "bad-address",
    "unreachable",
    "server-stopped",
    "cannot-listen",
    "store-failed",
    "newer-store",
    "malformed",
    "wrong-version",
    "too-large",
    "too-fast",
    "too-many-guesses",
    "too-many-connections",
    "idle",
    "too-many-rooms",
    "no-such-room",
    "room-full",
    "bad-name",
    "wrong-token",
    "seat-taken",
    "not-in-a-room",
    "already-in-a-room",
    "host-only",
    "too-few-players",
    "round-under-way",
    "no-such-player",
    "challenge-gone",
    "not-playing",
    "wall",
    "head-start",
    "not-your-turn",
    "goal-barred",
    "run-too-long",
    "bad-maze",
    "newer-version",
    "maze-too-large",
    "no-route",
    "not-found",
    "gallery-full",
    "illegal-run",
    "has-pieces",
    "room-locked",
    "removed",
    "needs-newer-game",
    "challenges-forbidden",
    "server-restarted",
    "server-busy",
    "move-not-allowed",
    "no-tls",
    "untrusted-certificate",
    "wrong-certificate",
    "expired-certificate",
});
static_assert(protocol_error_names.size() ==
              static_cast<std::size_t>(ProtocolErrorCode::expired_certificate) + 1);

/// The nearest code that the first revision has, since its games take any other for a fault.
constexpr ProtocolErrorCode in_first_revision(ProtocolErrorCode code) {
    using enum ProtocolErrorCode;
    switch (code) {
    case has_pieces:
    case needs_newer_game: return newer_version;
    case room_locked: return room_full;
    case removed: return wrong_token;
    case challenges_forbidden: return host_only;
    case server_restarted: return server_stopped;
    case server_busy: return too_fast;
    case move_not_allowed: return not_playing;
    default: return code <= illegal_run ? code : unreachable;
    }
}

/// An error of a room, the gallery or the connection. view/text turns it into a sentence.
struct ProtocolError {
    ProtocolErrorCode code = ProtocolErrorCode::malformed;
    std::size_t limit = 0;  ///< The limit that was passed, or the version that is spoken.
    std::string detail{};   ///< The JSON member at fault, or the system's own reason.
};

template <class T>
using ProtocolResult = Result<T, ProtocolError>;

}  // namespace smartmaze::online
