#include "model/online/room_registry.hpp"

namespace smartmaze::online {

RoomRegistry::RoomRegistry(const Limits& limits, Transport& transport, RandomSource random_source)
    : limits_{limits}, transport_{transport},
      random_source_{std::move(random_source)}, guesses_{limits.guesses} {}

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

    const auto read = read_request(text);
    if (!read) return transport_.send(id, write_event(read.error()));
    const auto& request = *read;
    if (sender.entry == nullptr) {
        const auto error = enter(id, request, now);
        if (error) transport_.send(id, write_event(*error));
        return;
    }

    RoomEntry& entry = *sender.entry;
    entry.room.advance(now);
    entry.room.take(sender.player, request);
    if (std::holds_alternative<request::Leave>(request)) {
        entry.connections.erase(sender.player);
        connections_.erase(found);
        transport_.close(id);
    }
    deliver(entry);
}

void RoomRegistry::disconnect(ConnectionId id, Millis now) {
    const auto sender = connections_.extract(id);
    if (!sender || sender.mapped().entry == nullptr) return;

    RoomEntry& entry = *sender.mapped().entry;
    entry.connections.erase(sender.mapped().player);
    entry.room.advance(now);
    entry.room.drop(sender.mapped().player);
    deliver(entry);
}

void RoomRegistry::advance(Millis now) {
    for (auto& [code, entry] : rooms_) {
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

    const std::string& address = connections_.at(id).origin.address;
    if (!guesses_.has(address, now)) return ProtocolError{ProtocolErrorCode::too_many_guesses};

    std::optional error{ProtocolError{ProtocolErrorCode::no_such_room}};
    if (RoomEntry* const entry = find(join != nullptr ? join->room : rejoin->room, now)) {
        error = attach(id, *entry,
                       join != nullptr ? entry->room.join(join->name, random_token(random_source_))
                                       : entry->room.rejoin(rejoin->token));
    }
    if (error) guesses_.spend(address, now);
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

    std::string code = random_code(random_source_);
    while (rooms_.contains(code)) code = random_code(random_source_);
    RoomEntry& entry =
        rooms_.emplace(code, RoomEntry{{code, request.rules, limits_, now}}).first->second;

    auto error = attach(id, entry, entry.room.join(request.name, random_token(random_source_)));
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

RoomRegistry::RoomEntry* RoomRegistry::find(std::string_view code, Millis now) {
    const auto found = rooms_.find(normalize_code(code).value_or(""));
    if (found == rooms_.end()) return nullptr;

    found->second.room.advance(now);
    deliver(found->second);
    return &found->second;
}

void RoomRegistry::deliver(RoomEntry& entry) {
    for (const Room::OutgoingEvent& outgoing : entry.room.take_outgoing()) {
        const std::string text = write_event(outgoing.event);
        for (const auto& [player, id] : entry.connections) {
            if (outgoing.to.value_or(player) == player) transport_.send(id, text);
        }
    }
}

void RoomRegistry::close_with_error(ConnectionId id, const ProtocolError& error) {
    connections_.erase(id);
    transport_.send(id, write_event(error));
    transport_.close(id);
}

}  // namespace smartmaze::online
