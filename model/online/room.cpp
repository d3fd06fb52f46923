#include "model/online/room.hpp"

#include <algorithm>

#include "model/online/name_validation.hpp"
#include "model/share/code_alphabet.hpp"

namespace smartmaze::online {
namespace {

std::size_t lowest_free_number(const std::vector<Player>& players) {
    std::size_t number = 1;
    while (std::ranges::count(players, number, &Player::number) > 0) ++number;
    return number;
}

}  // namespace

Room::Room(std::string code, Rules rules, const Limits& limits, Millis now)
    : limits_{limits}, now_{now}, active_at_{now}, state_{.code = std::move(code)} {
    set_rules(rules);
}

void Room::advance(Millis now) {
    now_ = now;
    const auto summary = [&] { return std::tuple{state_.phase, state_.host, seats_.size()}; };
    const auto before = summary();

    if (round_) round_->advance(state_, now);
    // Backwards, since removing a player can erase them from the list.
    for (std::size_t i = state_.players.size(); i-- > 0;) {
        Player& player = state_.players[i];
        // A teacher's class must not pass to a pupil because a laptop has gone to sleep.
        if (player.presence != Presence::away || state_.is_leader(player.id)) continue;

        const Millis away = now - seats_.at(player.id).dropped_at;
        if (player.id == state_.host && away >= limits_.host_timeout) choose_new_host();
        if (away >= limits_.rejoin_timeout) remove_player(player);
    }
    if (summary() != before) broadcast_state();
}

ProtocolResult<PlayerId> Room::join(std::string_view name, std::string token,
                                    std::size_t revision) {
    const auto checked = check_name(name);
    if (!checked) return checked.error();
    if (state_.locked) return ProtocolError{ProtocolErrorCode::room_locked, seats_.size()};
    if (seats_.size() >= most_players + (state_.rules.host_plays ? 0 : 1))
        return ProtocolError{ProtocolErrorCode::room_full, most_players};

    const bool is_older = revision < protocol_revision;
    if (is_older &&
        (state_.rules.visibility != Visibility::map ||
         (round_ && needs_newer_game(state_.rules, round_->shared().maze, state_.level))))
        return ProtocolError{ProtocolErrorCode::needs_newer_game};

    const bool is_leader = seats_.empty() && !state_.rules.host_plays;
    state_.players.push_back(
        {.id = ++last_id_,
         .name = state_.gives_names ? unused_given_name() : distinct(*checked),
         .number = is_leader ? most_players + 1 : lowest_free_number(state_.players),
         .has_older_game = is_older});
    seats_[last_id_] = {std::move(token), *checked};
    welcome(state_.players.back());
    return last_id_;
}

ProtocolResult<PlayerId> Room::rejoin(std::string_view token) {
    for (const auto& [id, seat] : seats_) {
        if (!constant_time_equal(seat.token, token)) continue;
        state_.find(id)->presence = Presence::here;
        welcome(*state_.find(id));
        return id;
    }
    for (const auto& [old_token, why] : dismissed_) {
        if (constant_time_equal(old_token, token)) return ProtocolError{why};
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

std::size_t Room::take_moves_within(PlayerId id, request::Walks& moves, std::size_t budget) {
    constexpr std::size_t work_of_a_move = 4;
    active_at_ = now_;
    Player& player = *state_.find(id);
    if (!round_) outgoing_.push_back({id, ProtocolError{ProtocolErrorCode::not_playing}});
    if (!round_ || !are_next(id, moves)) {
        moves.walks.clear();
        return 0;
    }

    std::size_t work = 0;
    Refusal refusal;
    auto next = moves.walks.begin();
    for (; next != moves.walks.end() && work < budget; ++next) {
        const auto cells = round_->move(state_, player, *next);
        if (!cells) refusal = cells.error();
        if (!cells) break;
        work += work_of_a_move + *cells;
    }
    if (next != moves.walks.begin()) {
        event::Moved moved{id, player.cell, player.moves, player.steps, player.to_go};
        if (player.partner) moved.walks.emplace(moves.walks.begin(), next);
        outgoing_.push_back({std::nullopt, std::move(moved)});
        if (player.time || !state_.is_under_way()) broadcast_state();
    }
    if (refusal) refuse_moves(id, *refusal);

    moves.walks.erase(moves.walks.begin(), refusal ? moves.walks.end() : next);
    moves.after = player.moves;
    return work;
}

bool Room::are_next(PlayerId id, const request::Walks& moves) const {
    return moves.round == state_.round && moves.after == state_.find(id)->moves;
}

void Room::refuse_moves(PlayerId id, const ProtocolError& error) {
    outgoing_.push_back({id, event::Corrected{state_.find(id)->moves, error}});
}

std::size_t Room::bytes() const {
    std::size_t total = round_ ? round_->bytes() : 0;
    for (const auto& [id, seat] : seats_)
        total += seat.challenge ? seat.challenge->second.bytes() : 0;
    return total;
}

Room::Refusal Room::on(Player& player, request::Leave) {
    remove_player(player);
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on(Player& player, request::Ready ready) {
    if (player.ready == ready.ready) return std::nullopt;
    RateLimiter& limiter = seats_.at(player.id).ready_changes;
    if (!limiter.has(1, limits_.ready_changes, now_))
        return ProtocolError{ProtocolErrorCode::too_fast};
    limiter.spend(1, limits_.ready_changes, now_);

    player.ready = ready.ready;
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on(Player& player, request::Walks moves) {
    take_moves_within(player.id, moves, SIZE_MAX);
    return std::nullopt;
}

Room::Refusal Room::on(Player& player, request::GiveUp) {
    if (!state_.is_under_way() || !player.is_playing())
        return ProtocolError{ProtocolErrorCode::not_playing};

    player.gave_up = true;
    Round::end_if_nobody_plays(state_);
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on(Player& player, const request::Challenge& challenge) {
    if (!state_.rules.challenges) return ProtocolError{ProtocolErrorCode::challenges_forbidden};
    if (state_.is_under_way()) return ProtocolError{ProtocolErrorCode::round_under_way};
    if (challenge.rival == player.id || !is_here(challenge.rival) ||
        state_.is_leader(challenge.rival))
        return ProtocolError{ProtocolErrorCode::no_such_player};
    if (state_.is_leader(player.id)) return ProtocolError{ProtocolErrorCode::not_playing};
    RateLimiter& limiter = seats_.at(player.id).challenges;
    if (!limiter.has(1, limits_.challenges, now_))
        return ProtocolError{ProtocolErrorCode::too_fast};
    limiter.spend(1, limits_.challenges, now_);

    auto checked = check_shared_maze(challenge.maze);
    if (!checked) return checked.error();

    if (is_too_new_for_challenge(checked->maze))
        return ProtocolError{ProtocolErrorCode::needs_newer_game};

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

Room::Refusal Room::on(Player& player, request::Answer answer) {
    if (!is_here(answer.challenger)) return ProtocolError{ProtocolErrorCode::challenge_gone};
    auto& challenge = seats_.at(answer.challenger).challenge;
    if (!challenge || challenge->first != player.id)
        return ProtocolError{ProtocolErrorCode::challenge_gone};

    if (!answer.accept) {
        challenge.reset();
        outgoing_.push_back({answer.challenger, event::Declined{player.id}});
        return std::nullopt;
    }
    // Someone with an older game may have come in since.
    if (is_too_new_for_challenge(challenge->second.maze))
        return ProtocolError{ProtocolErrorCode::needs_newer_game};

    for (Player& each : state_.players) {
        const bool is_in_challenge = each.id == player.id || each.id == answer.challenger;
        each.role = is_in_challenge ? Role::racer : Role::watcher;
    }
    begin(std::move(challenge->second), std::nullopt, true);
    return std::nullopt;
}

void Room::welcome(const Player& player) {
    const PlayerId id = player.id;
    active_at_ = now_;
    if (state_.host == 0) state_.host = id;
    if (!seats_.contains(state_.host)) choose_new_host();

    event::Welcome greeting{id, seats_.at(id).token, state_};
    if (round_) {
        greeting.maze = round_->shared().text;
        greeting.walks = round_->moves_of(player);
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
    if (next_host == state_.players.end()) return;
    state_.host = next_host->id;
    state_.rules.host_plays = true;
}

void Room::begin(SharedMaze shared, std::optional<int> level, bool is_challenge) {
    state_.level = level;
    state_.is_challenge = is_challenge;
    for (auto& [id, seat] : seats_) seat.challenge.reset();
    std::erase_if(state_.players,
                  [](const Player& each) { return each.presence == Presence::gone; });

    round_.emplace(state_, std::move(shared), now_ + limits_.countdown);
    round_->advance(state_, now_);
    outgoing_.push_back({std::nullopt, event::Changed{state_, round_->shared().text}});
}

bool Room::is_too_new_for_challenge(const Maze& maze) const {
    return needs_newer_game(state_.rules, maze, std::nullopt) &&
           std::ranges::any_of(state_.players, &Player::has_older_game);
}

bool Room::is_here(PlayerId id) const {
    const Player* const player = state_.find(id);
    return player != nullptr && player->presence == Presence::here;
}

std::string Room::distinct(const std::string& name) const {
    std::string chosen = name;
    for (int number = 2; std::ranges::count(state_.players, chosen, &Player::name) > 0; ++number)
        chosen = name + ' ' + std::to_string(number);
    return chosen;
}

}  // namespace smartmaze::online
