#pragma once

#include "model/online/room_state.hpp"

/// What passes between a player and a room. docs/protocol.md specifies it.
namespace smartmaze::online {

constexpr std::size_t protocol_version = 1;
/// Counts the additions to the version. Each end says which it has, and gets nothing that it lacks.
constexpr std::size_t protocol_revision = 2;

namespace request {

struct Create {
    std::string name;
    Rules rules{};
    std::size_t revision = protocol_revision;
};

struct Join {
    std::string room;
    std::string name;
    std::size_t revision = protocol_revision;
};

struct Rejoin {
    std::string room;
    std::string token;
};

struct Leave {};

struct Ready {
    bool ready = true;
};

/// For the host. During a round, only the time limit and the turns can change.
struct SetRules {
    Rules rules;
};

/// For the host: the first round or a rematch. Nobody else sees the maze before the countdown.
struct Start {
    std::string maze;                  ///< The text of a .smaze file.
    std::optional<PlayerId> runner{};  ///< Of a chase. Without one, each runs in turn.
    std::optional<int> level{};        ///< Of the Adventure, whose scenery the maze is to have.
};

/// For the host: ends the round as it stands.
struct Stop {};

/// Moves that do not follow on from those accepted were made before a correction, and are ignored.
struct Walks {
    std::size_t round = 0;
    std::size_t after = 0;  ///< How many of the player's moves came before these.
    std::vector<RoundMove> walks{};
};

struct GiveUp {};

/// Asks one player to race on the sender's maze while the others watch.
struct Challenge {
    PlayerId rival = 0;
    std::string maze{};
};

struct Answer {
    PlayerId challenger = 0;
    bool accept = false;
};

// The rest are for the host.

/// Their token stops working, and their name leaves the standings.
struct Remove {
    PlayerId player = 0;
};

struct Rename {
    PlayerId player = 0;
    std::string name{};
};

/// A locked room takes nobody new, but lets its players rejoin.
struct Lock {
    bool locked = true;
};

/// Every guest, now and later, gets one of these in place of their own. With none, they
/// get their own back.
struct GiveNames {
    std::vector<std::string> names{};
};

struct ClearPoints {};

}  // namespace request

using Request =
    std::variant<request::Create, request::Join, request::Rejoin, request::Leave, request::Ready,
                 request::SetRules, request::Start, request::Stop, request::Walks, request::GiveUp,
                 request::Challenge, request::Answer, request::Remove, request::Rename,
                 request::Lock, request::GiveNames, request::ClearPoints>;

namespace event {

/// The answer to Create, Join and Rejoin.
struct Welcome {
    PlayerId you = 0;
    std::string token{};
    RoomState room{};
    std::optional<std::string> maze{};
    std::vector<RoundMove> walks{};  ///< The player's in this round, with any partner's.
    std::size_t revision = protocol_revision;
};

/// Any change but a move.
struct Changed {
    RoomState room;
    std::optional<std::string> maze{};  ///< When a round begins.
};

struct Moved {
    PlayerId player = 0;
    Cell cell = 0;
    std::size_t moves = 0;
    std::size_t steps = 0;
    std::size_t to_go = 0;
    std::optional<std::vector<RoundMove>> walks{};  ///< The new ones, if the player has a partner.
};

/// A move was refused, and so were all after it.
struct Corrected {
    std::size_t moves = 0;  ///< How many moves the server accepted.
    ProtocolError error{};
};

struct Challenged {
    PlayerId challenger = 0;
    std::string title{};
    std::size_t cells = 0;
};

struct Declined {
    PlayerId rival = 0;
};

}  // namespace event

using Event = std::variant<event::Welcome, event::Changed, event::Moved, event::Corrected,
                           event::Challenged, event::Declined, ProtocolError>;

std::string write_request(const Request& request);
ProtocolResult<Request> read_request(std::string_view text);

/// An event is written once, however many players get it. Those for one player travel together.
std::string write_event(const Event& event);
std::string write_event_batch(std::string_view events_with_commas);
ProtocolResult<std::vector<Event>> read_event_batch(std::string_view text);

}  // namespace smartmaze::online
