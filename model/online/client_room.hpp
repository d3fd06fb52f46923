#pragma once

#include "model/online/room_messages.hpp"
#include "model/online/shared_maze.hpp"

namespace smartmaze::online {

/// Something to tell a player. The RoomView already shows it.
struct RoomUpdate {
    enum class Kind {
        entered,        ///< You are in the room.
        dropped,        ///< The line is down. You can walk on while it is tried again.
        reconnected,    ///< It is up again, with your place kept.
        disconnected,   ///< You could not enter, or are out for good: see `refusal`.
        refused,        ///< A request was: see `refusal`.
        new_round,      ///< There is a new `document` to show.
        go,             ///< The countdown is over.
        corrected,      ///< The run in `document` has been put back: see `refusal`.
        your_turn,      ///< In a chase, you had to wait and now may move.
        round_over,     ///< See the verdict and the standings.
        rules_changed,  ///< By the host.

        // Of `player`, who can be you.
        new_host,
        arrived,
        gave_up,

        // Of `player`, who is someone else.
        joined,
        left,
        away,
        back,
        ready,
        moved,
        challenged,  ///< To the maze of `title` and `cells`.
        declined,
    };

    Kind kind;
    Player player{};
    ProtocolError error{};
    std::string title{};
    std::size_t cells = 0;
    std::size_t round = 0;  ///< That it came in. The view may be at a later one by now.
};

/// A room as one player sees it: as the events have left it, but with their own moves made at once.
struct ClientRoom {
    PlayerId you = 0;  ///< 0 until you have entered.
    RoomState room;
    std::optional<Document> document;  ///< The round's maze, with your own run.

    const Player* me() const { return room.find(you); }

    /// Makes your move, unless the rules forbid it or a wall is in the way.
    std::optional<ProtocolError> walk(Walk move);

    /// Your moves in this round, but for so many of the first.
    request::Walks walks_after(std::size_t moves) const;

    /// Nothing, and no change, for an event that no sound server would send.
    std::optional<std::vector<RoomUpdate>> apply(const Event& event);
};

}  // namespace smartmaze::online
