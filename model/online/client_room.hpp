#pragma once

#include "model/online/predicted_run.hpp"
#include "model/online/room_messages.hpp"
#include "model/online/shared_maze.hpp"

namespace smartmaze::online {

/// Something that has happened in a room. It has already been applied to the ClientRoom.
struct RoomUpdate {
    enum class Kind {
        entered,        ///< You are in the room.
        dropped,        ///< The connection is lost. You can walk on while it is retried.
        reconnected,    ///< It is restored, with your place kept.
        disconnected,   ///< You could not enter, or are out for good: see `error`.
        refused,        ///< A request was rejected: see `error`.
        new_round,      ///< There is a new `document` to show.
        go,             ///< The countdown is over.
        corrected,      ///< The server took back moves of your run: see `error`.
        your_turn,      ///< In a chase, you had to wait and now may move.
        round_over,     ///< See the verdict and the standings.
        rules_changed,  ///< By the host.

        points_cleared,
        removed,  ///< Someone else.

        // Of `player`, who can be you.
        new_host,
        renamed,
        arrived,
        gave_up,

        // Of `player`, who is someone else.
        joined,
        left,
        away,
        back,
        ready,
        moved,
        partner_moved,  ///< Your run has changed: see `events`.
        challenged,     ///< To the maze of `title` and `cells`.
        declined,
    };

    Kind kind;
    Player player{};
    ProtocolError error{};
    std::string title{};
    std::size_t cells = 0;
    std::vector<PieceEvent> events{};
    std::string old_name{};  ///< Of one who was renamed or removed. It is not to be shown again.
    std::size_t round = 0;   ///< The round in which it happened, which may be over by now.
};

/// By round, how its players ended it. Challenges are left out.
using RoundResults = std::map<std::size_t, std::vector<Player>>;

/// A client's copy of a room: the server's events so far, with the player's own moves applied at
/// once.
struct ClientRoom {
    PlayerId you = 0;  ///< 0 until you have entered.
    RoomState room;
    std::optional<Document> document;  ///< The round's maze.
    std::optional<PredictedRun> run;   ///< Yours on it.
    RoundResults results;              ///< Since the points were last cleared, or you entered.
    std::size_t server_revision = protocol_revision;

    const Player* me() const { return room.find(you); }

    /// Why the rules forbid your move, if they do. A wall does not count.
    std::optional<ProtocolError> check(const RoundMove& move) const;

    /// Makes your move, unless the rules forbid it or a wall is in the way.
    std::optional<ProtocolError> walk(const RoundMove& move);

    /// Your moves that the server has not answered, without any among your first `moves`.
    request::Walks walks_after(std::size_t moves) const;

    /// Returns nothing, and changes nothing, for an invalid event.
    std::optional<std::vector<RoomUpdate>> apply(const Event& event);
};

}  // namespace smartmaze::online
