#include "model/online/hall.hpp"

namespace smartmaze::online {

Hall::Hall(const Limits& limits, Switchboard& switchboard, Entropy entropy)
    : limits_{limits},
      switchboard_{switchboard},
      entropy_{std::move(entropy)},
      guesses_{limits.guesses} {}

void Hall::connect(LineId line, Origin origin, Millis now) {
    callers_.emplace(line, Caller{std::move(origin), now});
}

void Hall::receive(LineId line, std::string_view text, Millis now) {
    const auto found = callers_.find(line);
    if (found == callers_.end()) return;

    Caller& caller = found->second;
    const std::size_t cost = cost_of(text.size());
    if (!caller.messages.has(cost, limits_.messages, now)) {
        return turn_away(line, {Reason::too_fast}, now);
    }
    caller.messages.spend(cost, limits_.messages, now);

    const auto read = read_request(text);
    if (!read) {
        return switchboard_.send(line, write_event(read.error()));
    }
    const auto& request = *read;
    if (caller.table == nullptr) {
        const auto refusal = enter(line, request, now);
        if (refusal) switchboard_.send(line, write_event(*refusal));
        return;
    }

    Table& table = *caller.table;
    table.room.advance(now);
    table.room.take(caller.player, request);
    if (std::holds_alternative<request::Leave>(request)) {
        table.lines.erase(caller.player);
        callers_.erase(found);
        switchboard_.hang_up(line);
    }
    deliver(table);
}

void Hall::disconnect(LineId line, Millis now) {
    const auto caller = callers_.extract(line);
    if (!caller || caller.mapped().table == nullptr) return;

    Table& table = *caller.mapped().table;
    table.lines.erase(caller.mapped().player);
    table.room.advance(now);
    table.room.drop(caller.mapped().player);
    deliver(table);
}

void Hall::advance(Millis now) {
    for (auto& [code, table] : tables_) {
        table.room.advance(now);
        deliver(table);
        if (!table.room.is_idle()) continue;
        for (const auto& [player, line] : table.lines) dismiss(line, {Reason::idle});
    }
    std::erase_if(tables_, [](const auto& entry) {
        return entry.second.room.is_empty() || entry.second.room.is_idle();
    });

    std::vector<LineId> loiterers;
    for (const auto& [line, caller] : callers_) {
        const bool is_late = now - caller.called_at >= limits_.silence;
        if (caller.table == nullptr && is_late) loiterers.push_back(line);
    }
    for (const LineId line : loiterers) dismiss(line, {Reason::idle});
}

void Hall::turn_away(LineId line, const Refusal& refusal, Millis now) {
    disconnect(line, now);
    dismiss(line, refusal);
}

void Hall::close() {
    while (!callers_.empty()) dismiss(callers_.begin()->first, {Reason::server_stopped});
    tables_.clear();
}

std::optional<Refusal> Hall::enter(LineId line, const Request& request, Millis now) {
    if (const auto* const wish = std::get_if<request::Create>(&request)) {
        return create(line, *wish, now);
    }
    const auto* const join = std::get_if<request::Join>(&request);
    const auto* const rejoin = std::get_if<request::Rejoin>(&request);
    if (join == nullptr && rejoin == nullptr) return Refusal{Reason::not_in_a_room};

    const std::string& address = callers_.at(line).origin.address;
    if (!guesses_.has(address, now)) return Refusal{Reason::too_many_guesses};

    std::optional refusal{Refusal{Reason::no_such_room}};
    if (Table* const table = find(join != nullptr ? join->room : rejoin->room, now)) {
        refusal = seat(line, *table,
                       join != nullptr ? table->room.join(join->name, random_token(entropy_))
                                       : table->room.rejoin(rejoin->token));
    }
    if (refusal) guesses_.spend(address, now);
    return refusal;
}

std::optional<Refusal> Hall::create(LineId line, const request::Create& wish, Millis now) {
    if (tables_.size() >= limits_.rooms) return Refusal{Reason::too_many_rooms, limits_.rooms};

    // A room outlives its line, so the limit on connections would not stop one address taking all.
    if (const auto& [address, is_loopback] = callers_.at(line).origin; !is_loopback) {
        if (!new_rooms_.has(address, now)) return Refusal{Reason::too_fast};
        new_rooms_.spend(address, now);
    }

    std::string code = random_code(entropy_);
    while (tables_.contains(code)) code = random_code(entropy_);
    Table& table = tables_.emplace(code, Table{{code, wish.rules, limits_, now}}).first->second;

    auto refusal = seat(line, table, table.room.join(wish.name, random_token(entropy_)));
    if (refusal) tables_.erase(code);
    return refusal;
}

std::optional<Refusal> Hall::seat(LineId line, Table& table, const OrRefusal<PlayerId>& player) {
    if (!player) return player.error();

    Caller& caller = callers_.at(line);
    caller.table = &table;
    caller.player = *player;

    // A player can be back before the server has noticed that their old line is dead.
    const auto old = table.lines.find(caller.player);
    if (old != table.lines.end()) dismiss(old->second, {Reason::seat_taken});
    table.lines[caller.player] = line;
    deliver(table);
    return std::nullopt;
}

Hall::Table* Hall::find(std::string_view code, Millis now) {
    const auto found = tables_.find(tidy_code(code).value_or(""));
    if (found == tables_.end()) return nullptr;

    found->second.room.advance(now);
    deliver(found->second);
    return &found->second;
}

void Hall::deliver(Table& table) {
    for (const Room::Letter& letter : table.room.take_letters()) {
        const std::string text = write_event(letter.event);
        for (const auto& [player, line] : table.lines) {
            if (letter.to.value_or(player) == player) switchboard_.send(line, text);
        }
    }
}

void Hall::dismiss(LineId line, const Refusal& refusal) {
    callers_.erase(line);
    switchboard_.send(line, write_event(refusal));
    switchboard_.hang_up(line);
}

}  // namespace smartmaze::online
