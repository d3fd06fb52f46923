// The requests that only a room's host may make.

#include <algorithm>

#include "model/adventure/world.hpp"
#include "model/online/name_validation.hpp"
#include "model/online/room.hpp"

namespace smartmaze::online {

Room::Refusal Room::on_host(const request::SetRules& change) {
    const auto game_of = [](const Rules& rules) {
        return std::tuple{rules.contest, rules.ranking, rules.visibility, rules.host_plays};
    };
    if (state_.is_under_way() && game_of(change.rules) != game_of(state_.rules))
        return ProtocolError{ProtocolErrorCode::round_under_way};

    set_rules(change.rules);
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on_host(const request::Start& start) {
    if (state_.is_under_way()) return ProtocolError{ProtocolErrorCode::round_under_way};
    if (start.level && (*start.level < 1 || *start.level > last_level))
        return ProtocolError{ProtocolErrorCode::malformed, 0, "level"};
    const bool is_chase = state_.rules.contest == Contest::chase;
    const auto fewest = state_.rules.host_plays || is_chase ? 2 : 1;
    const auto is_able = [&](const Player& player) { return can_play(player); };
    if (std::ranges::count_if(state_.players, is_able) < fewest)
        return ProtocolError{ProtocolErrorCode::too_few_players};
    if (start.runner && !(is_here(*start.runner) && can_play(*state_.find(*start.runner))))
        return ProtocolError{ProtocolErrorCode::no_such_player};

    auto shared = check_shared_maze(start.maze);
    if (!shared) return shared.error();
    if (is_chase && !shared->maze.pieces.empty())
        return ProtocolError{ProtocolErrorCode::has_pieces};

    if (needs_newer_game(state_.rules, shared->maze, start.level)) {
        const auto is_able_and_newer = [&](const Player& player) {
            return can_play(player) && !player.has_older_game;
        };
        const bool lacks_runner = start.runner && state_.find(*start.runner)->has_older_game;
        if (state_.find(state_.host)->has_older_game || lacks_runner ||
            std::ranges::count_if(state_.players, is_able_and_newer) < fewest)
            return ProtocolError{ProtocolErrorCode::needs_newer_game};

        for (const Player& player : std::vector{state_.players}) {
            if (player.has_older_game && seats_.contains(player.id))
                dismiss(player.id, ProtocolErrorCode::needs_newer_game);
        }
    }

    const PlayerId runner = start.runner.value_or(next_runner());
    for (Player& each : state_.players) {
        const Role in_a_chase = each.id == runner ? Role::runner : Role::hunter;
        each.role = !can_play(each) ? Role::watcher : is_chase ? in_a_chase : Role::racer;
    }
    begin(*std::move(shared), start.level, false);
    return std::nullopt;
}

Room::Refusal Room::on_host(request::Stop) {
    if (!state_.is_under_way()) return ProtocolError{ProtocolErrorCode::not_playing};

    Round::end(state_, Verdict::stopped);
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on_host(request::Remove remove) {
    if (remove.player == state_.host || state_.find(remove.player) == nullptr)
        return ProtocolError{ProtocolErrorCode::no_such_player};

    dismiss(remove.player, ProtocolErrorCode::removed);
    if (state_.is_under_way()) Round::rank(state_);
    Round::end_if_nobody_plays(state_);

    auto& removed = state_.removed ? *state_.removed : state_.removed.emplace();
    removed.push_back(remove.player);
    if (removed.size() > most_players) removed.erase(removed.begin());
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on_host(const request::Rename& rename) {
    Player* const player = state_.find(rename.player);
    if (player == nullptr) return ProtocolError{ProtocolErrorCode::no_such_player};
    const auto name = check_name(rename.name);
    if (!name) return name.error();

    if (player->name != *name) player->name = distinct(*name);
    if (const auto seat = seats_.find(player->id); seat != seats_.end())
        seat->second.own_name = *name;
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on_host(request::Lock lock) {
    state_.locked = lock.locked;
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on_host(const request::GiveNames& give) {
    if (give.names.size() > 2 * most_players)
        return ProtocolError{ProtocolErrorCode::malformed, 2 * most_players, "names"};
    std::vector<std::string> names;
    for (const std::string& each : give.names) {
        const auto name = check_name(each);
        if (!name) return name.error();
        names.push_back(*name);
    }

    given_names_ = std::move(names);
    const bool gave_names = std::exchange(state_.gives_names, !given_names_.empty());
    for (Player& player : state_.players) {
        const bool has_one = std::ranges::count(given_names_, player.name) > 0;
        if (state_.gives_names && player.id != state_.host && !has_one)
            player.name = unused_given_name();

        const auto seat = seats_.find(player.id);
        if (state_.gives_names || !gave_names || seat == seats_.end()) continue;
        player.name.clear();
        player.name = distinct(seat->second.own_name);
    }
    broadcast_state();
    return std::nullopt;
}

Room::Refusal Room::on_host(request::ClearPoints) {
    if (state_.is_under_way()) return ProtocolError{ProtocolErrorCode::round_under_way};

    for (Player& player : state_.players) player.points = 0;
    state_.points_after = state_.round;
    broadcast_state();
    return std::nullopt;
}

void Room::set_rules(Rules rules) {
    if (auto& limit = rules.time_limit)
        limit = std::clamp(*limit, Millis{1000}, longest_time_limit);
    state_.rules = rules;
    if (rules.challenges) return;

    for (auto& [id, seat] : seats_) {
        if (seat.challenge)
            outgoing_.push_back({id, ProtocolError{ProtocolErrorCode::challenges_forbidden}});
        seat.challenge.reset();
    }
}

void Room::dismiss(PlayerId id, ProtocolErrorCode why) {
    if (auto seat = seats_.extract(id))
        dismissed_.emplace_back(std::move(seat.mapped().token), why);
    if (dismissed_.size() > 2 * most_players) dismissed_.pop_front();
    std::erase_if(state_.players, [&](const Player& player) { return player.id == id; });
    outgoing_.push_back({id, ProtocolError{why}, true});
}

bool Room::can_play(const Player& player) const {
    return player.presence == Presence::here && !state_.is_leader(player.id);
}

PlayerId Room::next_runner() const {
    const auto& players = state_.players;
    const auto is_able = [&](const Player& player) { return can_play(player); };
    const auto last = std::ranges::find(players, Role::runner, &Player::role);
    const auto next = std::find_if(last == players.end() ? last : last + 1, players.end(), is_able);
    return (next != players.end() ? next : std::ranges::find_if(players, is_able))->id;
}

std::string Room::unused_given_name() const {
    const auto unused = std::ranges::find_if(
        given_names_, [&](const std::string& name) { return distinct(name) == name; });
    return unused != given_names_.end() ? *unused : distinct(given_names_.front());
}

}  // namespace smartmaze::online
