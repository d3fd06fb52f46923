#pragma once

#include <unordered_map>

#include "model/online/room.hpp"
#include "model/share/spoken_code.hpp"

namespace smartmaze::online {

using LineId = std::uint64_t;

/// The connections of a Hall. Neither call may wait, or call the hall back.
class Switchboard {
public:
    virtual ~Switchboard() = default;
    virtual void send(LineId line, std::string_view event) = 0;

    /// Closes a line once what was sent has gone out.
    virtual void hang_up(LineId line) = 0;
};

/// Where a caller is.
struct Origin {
    std::string address;
    bool is_loopback = false;
};

/// All the rooms of a server. It leads each caller to a room, and keeps them to the limits.
class Hall {
public:
    Hall(const Limits& limits, Switchboard& switchboard, Entropy entropy);

    void connect(LineId line, Origin origin, Millis now);
    void receive(LineId line, std::string_view text, Millis now);
    void disconnect(LineId line, Millis now);
    void advance(Millis now);

    /// Says why, and hangs up. A player's seat is kept.
    void turn_away(LineId line, const Refusal& refusal, Millis now);

    /// Tells everyone that the server is stopping, so that nobody waits for it to come back.
    void close();

private:
    struct Table {
        Room room;
        std::map<PlayerId, LineId> lines{};
    };

    struct Caller {
        Origin origin;
        Millis called_at;
        Allowance messages{};
        Table* table = nullptr;
        PlayerId player = 0;
    };

    std::optional<Refusal> enter(LineId line, const Request& request, Millis now);
    std::optional<Refusal> create(LineId line, const request::Create& wish, Millis now);
    std::optional<Refusal> seat(LineId line, Table& table, const OrRefusal<PlayerId>& player);
    Table* find(std::string_view code, Millis now);
    void deliver(Table& table);
    void dismiss(LineId line, const Refusal& refusal);

    Limits limits_;
    Switchboard& switchboard_;
    Entropy entropy_;
    Allowances guesses_;
    Allowances new_rooms_{limits_.new_rooms};
    std::map<std::string, Table> tables_;
    std::unordered_map<LineId, Caller> callers_;
};

}  // namespace smartmaze::online
