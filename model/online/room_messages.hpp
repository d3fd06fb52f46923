#pragma once

#include "model/online/room_state.hpp"

/// What passes between a player and a room. docs/online.md specifies it.
namespace smartmaze::online {

constexpr std::size_t protocol_version = 1;

namespace request {

struct Create {
    std::string name;
    Rules rules{};
};

struct Join {
    std::string room;
    std::string name;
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
};

/// For the host: ends the round as it stands.
struct Stop {};

/// Moves that do not follow on from those accepted were made before a correction, and are ignored.
struct Walks {
    std::size_t round = 0;
    std::size_t after = 0;  ///< How many moves came before these.
    std::vector<Walk> walks{};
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

}  // namespace request

using Request = std::variant<request::Create, request::Join, request::Rejoin, request::Leave,
                             request::Ready, request::SetRules, request::Start, request::Stop,
                             request::Walks, request::GiveUp, request::Challenge, request::Answer>;

namespace event {

/// The answer to Create, Join and Rejoin.
struct Welcome {
    PlayerId you = 0;
    std::string token{};
    RoomState room{};
    std::optional<std::string> maze{};
    std::vector<Walk> walks{};  ///< The player's own in this round.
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
