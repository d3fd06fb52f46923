#include "model/online/room_registry.hpp"

namespace smartmaze::online {

namespace {

constexpr std::size_t room_allowance = std::size_t{256} << 10;
constexpr char token_separator = '.';

}  // namespace

RoomRegistry::RoomEntry::RoomEntry(Room opened, const MemoryBudget& memory)
    : room{std::move(opened)}, charge{memory, room_allowance} {}

RoomRegistry::RoomRegistry(const Limits& limits, Transport& transport, RandomSource random_source,
                           std::optional<char> prefix)
    : limits_{limits}, transport_{transport},
      random_source_{std::move(random_source)}, prefix_{prefix},
      token_suffix_{token_separator + random_code(random_source_)}, guesses_{limits.guesses} {}

void RoomRegistry::connect(ConnectionId id, ClientAddress origin, Millis now) {
    connections_.emplace(id, Connection{std::move(origin), now});
}

void RoomRegistry::receive(ConnectionId id, std::string_view text, Millis now) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) return;

    Connection& sender = found->second;
    const std::size_t cost = cost_of(text.size());
    if (!sender.messages.has(cost, limits_.messages, now))
        return reject(id, {ProtocolErrorCode::too_fast}, now);
    sender.messages.spend(cost, limits_.messages, now);

    if (sender.entry == nullptr) {
        const auto request = read_request(text);
        const auto error = request ? enter(id, *request, now) : request.error();
        if (error) transport_.send(id, write_event(*error));
        return;
    }

    enqueue(id, text, now);
}

const RoomState* RoomRegistry::state_of(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found == rooms_.end() ? nullptr : &found->second.room.state();
}

void RoomRegistry::disconnect(ConnectionId id, Millis now) {
    const auto sender = connections_.extract(id);
    if (!sender || sender.mapped().entry == nullptr) return;

    RoomEntry& entry = *sender.mapped().entry;
    entry.connections.erase(sender.mapped().player);
    entry.room.advance(now);
    // A game that leaves hangs up at once, perhaps before its request has had its turn.
    const bool has_left = std::ranges::any_of(entry.backlog, [&](const PendingRequest& pending) {
        return pending.sender == id && pending.is_leave();
    });
    has_left ? entry.room.take(sender.mapped().player, request::Leave{})
             : entry.room.drop(sender.mapped().player);
    deliver(entry);
}

void RoomRegistry::advance(Millis now) {
    for (auto& [code, entry] : rooms_) {
        entry.work = 0;
        entry.room.advance(now);
        deliver(entry);
        if (!entry.room.is_idle()) continue;
        for (const auto& [player, id] : entry.connections)
            close_with_error(id, {ProtocolErrorCode::idle});
    }
    std::erase_if(rooms_, [](const auto& entry) {
        return entry.second.room.is_empty() || entry.second.room.is_idle();
    });

    std::vector<ConnectionId> idle_connections;
    for (const auto& [id, sender] : connections_) {
        const bool is_late = now - sender.connected_at >= limits_.idle_timeout;
        if (sender.entry == nullptr && is_late) idle_connections.push_back(id);
    }
    for (const ConnectionId id : idle_connections) close_with_error(id, {ProtocolErrorCode::idle});
}

void RoomRegistry::reject(ConnectionId id, const ProtocolError& error, Millis now) {
    disconnect(id, now);
    close_with_error(id, error);
}

void RoomRegistry::close() {
    while (!connections_.empty())
        close_with_error(connections_.begin()->first, {ProtocolErrorCode::server_stopped});
    rooms_.clear();
}

std::optional<ProtocolError> RoomRegistry::enter(ConnectionId id, const Request& request,
                                                 Millis now) {
    if (const auto* const creation = std::get_if<request::Create>(&request))
        return create(id, *creation, now);
    const auto* const join = std::get_if<request::Join>(&request);
    const auto* const rejoin = std::get_if<request::Rejoin>(&request);
    if (join == nullptr && rejoin == nullptr)
        return ProtocolError{ProtocolErrorCode::not_in_a_room};

    if (rejoin != nullptr && is_of_earlier_server(rejoin->token))
        return ProtocolError{ProtocolErrorCode::server_restarted};

    const std::string& address = connections_.at(id).origin.address;
    if (!guesses_.has(address, now)) return ProtocolError{ProtocolErrorCode::too_many_guesses};

    std::optional error{ProtocolError{ProtocolErrorCode::no_such_room}};
    if (RoomEntry* const entry = find(join != nullptr ? join->room : rejoin->room, now)) {
        error = attach(id, *entry,
                       join != nullptr ? entry->room.join(join->name, new_token(), join->revision)
                                       : entry->room.rejoin(rejoin->token));
    }
    // A class that finds its room locked has guessed nothing, and may all come from one address.
    if (error && error->code != ProtocolErrorCode::room_locked) guesses_.spend(address, now);
    return error;
}

std::optional<ProtocolError> RoomRegistry::create(ConnectionId id, const request::Create& request,
                                                  Millis now) {
    if (rooms_.size() >= limits_.rooms)
        return ProtocolError{ProtocolErrorCode::too_many_rooms, limits_.rooms};

    // A room outlives its connection, so the limit on connections would not stop one address taking
    // all.
    if (const auto& [address, is_loopback] = connections_.at(id).origin; !is_loopback) {
        if (!new_rooms_.has(address, now)) return ProtocolError{ProtocolErrorCode::too_fast};
        new_rooms_.spend(address, now);
    }

    std::string code = random_code(random_source_, prefix_);
    while (rooms_.contains(code)) code = random_code(random_source_, prefix_);
    RoomEntry& entry =
        rooms_.try_emplace(code, Room{code, request.rules, limits_, now}, memory_).first->second;

    auto error = attach(id, entry, entry.room.join(request.name, new_token(), request.revision));
    if (error) rooms_.erase(code);
    return error;
}

std::optional<ProtocolError> RoomRegistry::attach(ConnectionId id, RoomEntry& entry,
                                                  const ProtocolResult<PlayerId>& player) {
    if (!player) return player.error();

    Connection& sender = connections_.at(id);
    sender.entry = &entry;
    sender.player = *player;

    // A player can reconnect before the server has noticed that their old connection is dead.
    const auto old = entry.connections.find(sender.player);
    if (old != entry.connections.end())
        close_with_error(old->second, {ProtocolErrorCode::seat_taken});
    entry.connections[sender.player] = id;
    deliver(entry);
    return std::nullopt;
}

std::string RoomRegistry::new_token() {
    return random_token(random_source_) + token_suffix_;
}

bool RoomRegistry::is_of_earlier_server(std::string_view token) const {
    return token.size() > token_suffix_.size() &&
           token[token.size() - token_suffix_.size()] == token_separator &&
           !token.ends_with(token_suffix_);
}

RoomRegistry::RoomEntry* RoomRegistry::find(std::string_view code, Millis now) {
    const auto found = rooms_.find(normalize_code(code).value_or(""));
    if (found == rooms_.end()) return nullptr;

    found->second.room.advance(now);
    deliver(found->second);
    return &found->second;
}

void RoomRegistry::close_with_error(ConnectionId id, const ProtocolError& error) {
    connections_.erase(id);
    transport_.send(id, write_event(error));
    transport_.close(id);
}

}  // namespace smartmaze::online
