// How a RoomRegistry shares its time between rooms.

#include <algorithm>

#include "model/online/room_registry.hpp"

namespace smartmaze::online {
namespace {

/// In cells looked at, of which a millisecond has some thousands.
constexpr std::size_t slice_of_work = 5000;
constexpr std::size_t bytes_read_for_a_cell = 8;
constexpr std::size_t bytes_sent_for_a_cell = 256;
constexpr std::size_t most_backlog_bytes = 4 * most_message_bytes;

}  // namespace

bool RoomRegistry::PendingRequest::is_leave() const {
    constexpr std::size_t longest = 100;
    const auto* const text = std::get_if<std::string>(&content);
    if (text == nullptr || text->size() > longest) return false;
    const auto request = read_request(*text);
    return request && std::holds_alternative<request::Leave>(*request);
}

void RoomRegistry::enqueue(ConnectionId id, std::string_view text, Millis now) {
    const Connection& sender = connections_.at(id);
    RoomEntry& entry = *sender.entry;
    const std::size_t bytes = text.size() + sizeof(PendingRequest);
    const bool was_busy = !entry.backlog.empty();
    const auto is_own = [&](const PendingRequest& pending) { return pending.sender == id; };
    const bool is_full = entry.backlog_bytes + bytes > most_backlog_bytes ||
                         (was_busy && entry.charge.is_excessive());
    // One short request of each player's always has room, so that only a flooder is turned away.
    if (is_full && (cost_of(text.size()) > 1 || std::ranges::any_of(entry.backlog, is_own)))
        return reject(id, {ProtocolErrorCode::too_fast}, now);

    // The host's go first, so that no guest can put off being removed.
    auto place = entry.backlog.end();
    if (sender.player == entry.room.state().host)
        place = std::find_if(entry.backlog.rbegin(), entry.backlog.rend(), is_own).base();
    entry.backlog.insert(place, {id, bytes, std::string{text}});
    entry.backlog_bytes += bytes;
    was_busy ? entry.charge.set(entry.room.bytes() + entry.backlog_bytes) : work_on(entry, now);
}

void RoomRegistry::work_on_backlog(Millis now) {
    if (busy_rooms_.empty()) return;
    const auto found = rooms_.find(busy_rooms_.front());
    busy_rooms_.pop_front();
    if (found == rooms_.end()) return;

    found->second.work = 0;
    work_on(found->second, now);
}

void RoomRegistry::work_on(RoomEntry& entry, Millis now) {
    entry.room.advance(now);
    try {
        while (!entry.backlog.empty() && entry.work < slice_of_work) {
            if (take_request(entry, entry.backlog.front())) {
                entry.backlog_bytes -= entry.backlog.front().bytes;
                entry.backlog.pop_front();
            }
            deliver(entry);
        }
    } catch (const std::exception&) {
        // Nothing would come back for the rest. Their senders rejoin, and send their moves again.
        entry.backlog_bytes = 0;
        for (const PendingRequest& pending : std::exchange(entry.backlog, {})) {
            if (connections_.contains(pending.sender))
                reject(pending.sender, {ProtocolErrorCode::server_busy}, now);
        }
        throw;
    }
    entry.charge.set(entry.room.bytes() + entry.backlog_bytes);
    if (!entry.backlog.empty()) busy_rooms_.push_back(entry.room.state().code);
}

bool RoomRegistry::take_request(RoomEntry& entry, PendingRequest& pending) {
    const auto sender = connections_.find(pending.sender);
    if (sender == connections_.end()) return true;
    const PlayerId player = sender->second.player;

    if (const auto* const text = std::get_if<std::string>(&pending.content)) {
        entry.work += text->size() / bytes_read_for_a_cell;
        auto read = read_request(*text);
        if (!read) transport_.send(pending.sender, write_event(read.error()));
        if (!read) return true;
        pending.content = *std::move(read);
    }

    auto& request = std::get<Request>(pending.content);
    if (auto* const moves = std::get_if<request::Walks>(&request)) {
        if (entry.charge.is_excessive() && entry.room.are_next(player, *moves)) {
            entry.room.refuse_moves(player, {ProtocolErrorCode::server_busy});
            return true;
        }
        entry.work += entry.room.take_moves_within(player, *moves, slice_of_work);
        return moves->walks.empty();
    }

    if (std::holds_alternative<request::Start>(request) ||
        std::holds_alternative<request::Challenge>(request)) {
        entry.work += slice_of_work;
        if (memory_.is_spent()) {
            transport_.send(pending.sender,
                            write_event(ProtocolError{ProtocolErrorCode::server_busy}));
            return true;
        }
    }
    entry.room.take(player, request);
    if (std::holds_alternative<request::Leave>(request)) {
        entry.connections.erase(player);
        connections_.erase(sender);
        transport_.close(pending.sender);
    }
    return true;
}

void RoomRegistry::deliver(RoomEntry& entry) {
    for (const Room::OutgoingEvent& outgoing : entry.room.take_outgoing()) {
        const std::string text = write_event(outgoing.event);
        entry.work +=
            text.size() * (outgoing.to ? 1 : entry.connections.size()) / bytes_sent_for_a_cell;
        for (const auto& [player, id] : entry.connections) {
            if (outgoing.to.value_or(player) == player) transport_.send(id, text);
        }
        const auto dismissed = outgoing.closes_connection
                                   ? entry.connections.find(outgoing.to.value_or(0))
                                   : entry.connections.end();
        if (dismissed == entry.connections.end()) continue;
        connections_.erase(dismissed->second);
        transport_.close(entry.connections.extract(dismissed).mapped());
    }
}

}  // namespace smartmaze::online
