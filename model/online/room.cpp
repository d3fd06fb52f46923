#include "model/online/room.hpp"

#include <algorithm>

#include "model/online/name_validation.hpp"
#include "model/share/code_alphabet.hpp"

namespace smartmaze::online {
namespace {

Rules within_limits(Rules rules) {
    if (auto& limit = rules.time_limit)
        limit = std::clamp(*limit, Millis{1000}, longest_time_limit);
    return rules;
}

/// Two players of one name could not be told apart by ear.
std::string distinct(const std::string& name, const std::vector<Player>& players) {
    std::string chosen = name;
    for (int number = 2; std::ranges::count(players, chosen, &Player::name) > 0; ++number)
        chosen = name + ' ' + std::to_string(number);
    return chosen;
}

}  // namespace

Room::Room(std::string code, Rules rules, const Limits& limits, Millis now)
    : limits_{limits}, now_{now}, active_at_{now}, state_{.code = std::move(code),
                                                          .rules = within_limits(rules)} {}

void Room::advance(Millis now) {
    now_ = now;
    const auto summary = [&] { return std::tuple{state_.phase, state_.host, seats_.size()}; };
    const auto before = summary();

    if (round_) round_->advance(state_, now);
    // Backwards, since removing a player can erase them from the list.
    for (std::size_t i = state_.players.size(); i-- > 0;) {
        Player& player = state_.players[i];
        if (player.presence != Presence::away) continue;

        const Millis away = now - seats_.at(player.id).dropped_at;
        if (player.id == state_.host && away >= limits_.host_timeout) choose_new_host();
        if (away >= limits_.rejoin_timeout) remove_player(player);
    }
    if (summary() != before) broadcast_state();
}

ProtocolResult<PlayerId> Room::join(std::string_view name, std::string token) {
    const auto checked = check_name(name);
    if (!checked) return checked.error();
    if (seats_.size() >= most_players)
        return ProtocolError{ProtocolErrorCode::room_full, most_players};

    const PlayerId id = ++last_id_;
    state_.players.push_back({id, distinct(*checked, state_.players)});
    seats_[id] = {std::move(token)};
    welcome(id);
    return id;
}

ProtocolResult<PlayerId> Room::rejoin(std::string_view token) {
    for (const auto& [id, seat] : seats_) {
        if (!constant_time_equal(seat.token, token)) continue;
        state_.find(id)->presence = Presence::here;
        welcome(id);
        return id;
    }
    return ProtocolError{ProtocolErrorCode::wrong_token};
}

void Room::drop(PlayerId id) {
    state_.find(id)->presence = Presence::away;
    seats_.at(id).dropped_at = now_;
    broadcast_state();
}

void Room::take(PlayerId id, const Request& request) {
    active_at_ = now_;
    const auto rejection =
        std::visit([&](const auto& held) { return on(*state_.find(id), held); }, request);
    if (rejection) outgoing_.push_back({id, *rejection});
}

std::optional<ProtocolError> Room::on(Player& player, request::Leave) {
    remove_player(player);
    broadcast_state();
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, request::Ready ready) {
    if (std::exchange(player.ready, ready.ready) != ready.ready) broadcast_state();
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, const request::SetRules& change) {
    if (player.id != state_.host) return ProtocolError{ProtocolErrorCode::host_only};
    const bool is_same_game = change.rules.contest == state_.rules.contest &&
                              change.rules.ranking == state_.rules.ranking;
    if (state_.is_under_way() && !is_same_game)
        return ProtocolError{ProtocolErrorCode::round_under_way};

    state_.rules = within_limits(change.rules);
    broadcast_state();
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, const request::Start& start) {
    if (player.id != state_.host) return ProtocolError{ProtocolErrorCode::host_only};
    if (state_.is_under_way()) return ProtocolError{ProtocolErrorCode::round_under_way};
    if (std::ranges::count(state_.players, Presence::here, &Player::presence) < 2)
        return ProtocolError{ProtocolErrorCode::too_few_players};
    const PlayerId runner = start.runner.value_or(next_runner());
    if (!is_here(runner)) return ProtocolError{ProtocolErrorCode::no_such_player};
    auto shared = check_shared_maze(start.maze);
    if (!shared) return shared.error();

    for (Player& each : state_.players) {
        const Role in_a_chase = each.id == runner ? Role::runner : Role::hunter;
        each.role = state_.rules.contest == Contest::race ? Role::racer : in_a_chase;
        if (each.presence != Presence::here) each.role = Role::watcher;
    }
    begin(*std::move(shared));
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, request::Stop) {
    if (player.id != state_.host) return ProtocolError{ProtocolErrorCode::host_only};
    if (!state_.is_under_way()) return ProtocolError{ProtocolErrorCode::not_playing};

    Round::end(state_, Verdict::stopped);
    broadcast_state();
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, const request::Walks& moves) {
    if (!round_) return ProtocolError{ProtocolErrorCode::not_playing};
    if (moves.round != state_.round || moves.after != player.moves) return std::nullopt;

    std::optional<ProtocolError> rejection;
    for (const Walk walk : moves.walks) {
        rejection = round_->walk(state_, player, walk);
        if (rejection) break;
    }
    if (player.moves > moves.after) {
        const event::Moved moved{player.id, player.cell, player.moves, player.steps, player.to_go};
        outgoing_.push_back({std::nullopt, moved});
        if (player.time || !state_.is_under_way()) broadcast_state();
    }
    if (rejection) outgoing_.push_back({player.id, event::Corrected{player.moves, *rejection}});
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, request::GiveUp) {
    if (!state_.is_under_way() || !player.is_playing())
        return ProtocolError{ProtocolErrorCode::not_playing};

    player.gave_up = true;
    Round::end_if_nobody_plays(state_);
    broadcast_state();
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, const request::Challenge& challenge) {
    if (state_.is_under_way()) return ProtocolError{ProtocolErrorCode::round_under_way};
    if (challenge.rival == player.id || !is_here(challenge.rival))
        return ProtocolError{ProtocolErrorCode::no_such_player};
    RateLimiter& limiter = seats_.at(player.id).challenges;
    if (!limiter.has(1, limits_.challenges, now_))
        return ProtocolError{ProtocolErrorCode::too_fast};
    limiter.spend(1, limits_.challenges, now_);

    auto checked = check_shared_maze(challenge.maze);
    if (!checked) return checked.error();

    // A player has one challenge at a time, so an earlier challenger is told that it was declined.
    for (auto& [id, seat] : seats_) {
        if (id == player.id || !seat.challenge || seat.challenge->first != challenge.rival)
            continue;
        seat.challenge.reset();
        outgoing_.push_back({id, event::Declined{challenge.rival}});
    }

    SharedMaze& shared = *checked;
    const event::Challenged challenged{player.id, shared.title, shared.maze.grid.cell_count()};
    outgoing_.push_back({challenge.rival, challenged});
    seats_.at(player.id).challenge.emplace(challenge.rival, std::move(shared));
    return std::nullopt;
}

std::optional<ProtocolError> Room::on(Player& player, request::Answer answer) {
    if (!is_here(answer.challenger)) return ProtocolError{ProtocolErrorCode::challenge_gone};
    auto& challenge = seats_.at(answer.challenger).challenge;
    if (!challenge || challenge->first != player.id)
        return ProtocolError{ProtocolErrorCode::challenge_gone};

    if (!answer.accept) {
        challenge.reset();
        outgoing_.push_back({answer.challenger, event::Declined{player.id}});
        return std::nullopt;
    }
    for (Player& each : state_.players) {
        const bool is_in_challenge = each.id == player.id || each.id == answer.challenger;
        each.role = is_in_challenge ? Role::racer : Role::watcher;
    }
    begin(std::move(challenge->second));
    return std::nullopt;
}

void Room::welcome(PlayerId id) {
    active_at_ = now_;
    if (!seats_.contains(state_.host)) state_.host = id;

    event::Welcome greeting{id, seats_.at(id).token, state_};
    if (round_) {
        greeting.maze = round_->shared().text;
        greeting.walks = round_->walks_of(id);
    }
    outgoing_.push_back({id, std::move(greeting)});
    broadcast_state();
}

void Room::remove_player(Player& player) {
    seats_.erase(player.id);
    player.presence = Presence::gone;
    player.gave_up |= state_.is_under_way() && player.is_playing();
    if (player.id == state_.host) choose_new_host();

    Round::end_if_nobody_plays(state_);
    std::erase_if(state_.players, [](const Player& each) {
        return each.presence == Presence::gone && each.role == Role::watcher;
    });
}

void Room::choose_new_host() {
    const auto next_host = std::ranges::find(state_.players, Presence::here, &Player::presence);
    if (next_host != state_.players.end()) state_.host = next_host->id;
}

void Room::begin(SharedMaze shared) {
    for (auto& [id, seat] : seats_) seat.challenge.reset();
    std::erase_if(state_.players,
                  [](const Player& each) { return each.presence == Presence::gone; });

    round_.emplace(state_, std::move(shared), now_ + limits_.countdown);
    round_->advance(state_, now_);
    outgoing_.push_back({std::nullopt, event::Changed{state_, round_->shared().text}});
}

bool Room::is_here(PlayerId id) const {
    const Player* const player = state_.find(id);
    return player != nullptr && player->presence == Presence::here;
}

PlayerId Room::next_runner() const {
    const auto& players = state_.players;
    const auto last = std::ranges::find(players, Role::runner, &Player::role);
    const auto from = last == players.end() ? last : last + 1;
    const auto next = std::ranges::find(from, players.end(), Presence::here, &Player::presence);
    if (next != players.end()) return next->id;
    return std::ranges::find(players, Presence::here, &Player::presence)->id;
}

}  // namespace smartmaze::online
