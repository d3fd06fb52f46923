#include "app/control/together/following.hpp"

#include <algorithm>
#include <cmath>
#include "view/narration/online_errors.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/room_words.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

using namespace std::chrono_literals;

namespace {

bool concerns_a_round(const online::News& news) {
    using enum online::News::Kind;
    constexpr std::array kinds{new_round,  go,      corrected, your_turn,
                               round_over, arrived, gave_up,   moved};
    return std::ranges::count(kinds, news.kind) > 0;
}

}  // namespace

void Following::listen() {
    constexpr std::size_t most_kept = 1000;
    if (meeting_.client() == nullptr) return heard_.clear();

    std::ranges::move(meeting_.client()->take(), std::back_inserter(heard_));
    if (heard_.size() > most_kept) heard_.erase(heard_.begin(), heard_.end() - most_kept);

    const online::RoomView& view = meeting_.client()->view();
    const bool is_wanted =
        view.me() != nullptr && view.room.is_under_way() && view.me()->is_playing();
    if (is_wanted && view.room.round != round_shown_ && !desk_.working())
        desk_.presenter.dismiss_dialogs();
}

void Following::advance() {
    listen();
    if (meeting_.client() == nullptr) return;
    const std::vector<online::News> tidings = std::exchange(heard_, {});
    const online::RoomView& view = meeting_.client()->view();

    if (view.you == 0) {
        if (tidings.empty()) return;
        meeting_.close();
        desk_.presenter.alert(explain(tidings.back().refusal));
        return desk_.say(tr("You are not in a room."));
    }

    if (!state_.party) {
        state_.party.emplace().address = meeting_.address_for_others();
        unsaid_.clear();
        round_shown_ = 0;
    }
    Party& party = *state_.party;
    const Millis before = party.room.clock;
    party.you = view.you;
    party.room = view.room;
    party.room.clock = meeting_.client()->clock();
    party.is_connected = meeting_.client()->is_connected();
    if (party.room.find(party.challenger.value_or(0)) == nullptr) party.challenger.reset();

    const bool is_new_round = party.room.is_under_way() && party.room.round != round_shown_;
    if (is_new_round || (party.is_playing() && party.revision != state_.revision)) show_round();
    if (party.room.round != round_shown_) party.revision.reset();  // it went by unseen

    for (const online::News& news : tidings) {
        const bool is_of_round_shown = news.round == round_shown_ && news.round == party.room.round;
        if (concerns_a_round(news) && !is_of_round_shown) continue;
        act_on(news);
        tell(news);
        if (news.kind == online::News::Kind::shut_out) return meeting_.close();
    }
    count_down(before);

    if (!desk_.reply().text.empty() || desk_.clock() >= desk_.quiet_at())
        desk_.say(std::exchange(unsaid_, {}));
}

std::optional<Millis> Following::delay() const {
    if (!state_.party) return std::nullopt;

    std::optional<Millis> next_second;
    if (state_.party->room.is_under_way())
        next_second = 1s - (meeting_.client()->clock() % 1s + 1s) % 1s;
    return earliest({next_second, unsaid_.empty()
                                      ? std::nullopt
                                      : std::optional{desk_.quiet_at() - desk_.clock()}});
}

void Following::act_on(const online::News& news) {
    using enum online::News::Kind;
    Party& party = *state_.party;
    const bool shows_round = party.revision == state_.revision;

    switch (news.kind) {
    case new_round: return party.challenger.reset();
    case dropped: return desk_.play({Cue::undo});
    case go:
        if (!party.is_playing()) return;
        desk_.play({Cue::junction});
        return take_run();
    case corrected: return shows_round ? take_run() : void();
    case your_turn: return desk_.play({Cue::tick});
    case challenged: party.challenger = news.player.id; return desk_.play({Cue::junction});
    case moved: return watch(news.player);
    case round_over:
        unsaid_.clear();
        if (!shows_round || state_.run().over()) return;
        desk_.stopwatch.stop_at(state_.run().elapsed());
        if (party.me().role == online::Role::watcher) return;
        return desk_.play({party.me().place == 1 ? Cue::goal : Cue::lost});
    default: return;
    }
}

void Following::tell(const online::News& news) {
    using enum online::News::Kind;
    constexpr std::array urgent{entered,   shut_out,  refused,    new_round, go,
                                corrected, your_turn, challenged, dropped};
    constexpr std::array small_talk{joined, ready, away, back};
    const auto is_among = [&](const auto& kinds) {
        return std::ranges::count(kinds, news.kind) > 0;
    };
    if (is_among(small_talk) && state_.is_in_round()) return;

    // Whoever has just arrived is still hearing their own result.
    const std::string words = describe_news(news, state_);
    if (is_among(urgent) || (news.kind == round_over && !state_.run().over())) {
        desk_.say(words);
    } else {
        mention(words);
    }
}

void Following::mention(const std::string& words) {
    constexpr std::size_t most_bytes = 300;
    if (unsaid_.size() < most_bytes && unsaid_.find(words) == std::string::npos)
        unsaid_ = sentences({unsaid_, words});
}

void Following::show_round() {
    const auto& document = meeting_.client()->view().document;
    if (!document) return;

    replaying_.end();
    Document copy = *document;
    copy.was_opened = state_.document.is_chosen() && copy.maze == state_.maze();  // for a rematch
    desk_.replace(Deed::open, std::move(copy), Mover::start);
    desk_.presenter.focus_maze();
    take_run();

    round_shown_ = state_.party->room.round;
    route_length_ = moves_in(solve(state_.maze())).value_or(0);
    milestones_told_ = 0;
    unsaid_.clear();
}

/// The run is the server's, which has no balls, and the timer runs from the word "Go".
void Following::take_run() {
    desk_.maze_changed();
    state_.document.run = meeting_.client()->view().document->run;
    state_.party->revision = state_.revision;

    const bool is_running =
        state_.party->is_playing() && state_.party->room.phase == online::Phase::playing;
    desk_.stopwatch.stop_at(
        std::max(state_.run().elapsed(), is_running ? state_.party->room.clock : 0ms));
    if (is_running) desk_.stopwatch.start();
}

void Following::watch(const online::Player& rival) {
    const online::Player& me = state_.party->me();
    if (!state_.is_in_round()) return;

    if (rival.role != me.role) {
        if (desk_.clock() - rival_heard_at_ < 300ms) return;
        rival_heard_at_ = desk_.clock();
        const Position gap = state_.as_heard(rival.cell);
        return desk_.play({.cue = Cue::pursuer,
                           .towards = gap,
                           .detail = sentences(
                               {as_sentence(rival.name), state_.narrator().bearing_to(rival.cell)}),
                           .strength = 1 / (1 + std::hypot(gap.x, gap.y) / 8)});
    }

    // Only the first rival to get so far is told of, however many there are.
    const std::size_t reached = rival.to_go * 8 <= route_length_   ? 2
                                : rival.to_go * 2 <= route_length_ ? 1
                                                                   : 0;
    if (rival.role != online::Role::racer || rival.to_go == 0 || reached <= milestones_told_)
        return;
    milestones_told_ = reached;
    mention(reached == 1 ? tr("{0} is halfway.", rival.name)
                         : tr("{0} is near the goal.", rival.name));
}

void Following::count_down(Millis before) {
    const online::RoomState& room = state_.party->room;
    if (!state_.is_in_round()) return;
    const auto has_passed = [&](Millis time) { return before < time && time <= room.clock; };

    if (std::ranges::any_of(std::array{-3s, -2s, -1s}, has_passed)) desk_.play({Cue::tick});
    const auto limit = room.time_limit();
    for (const Millis left : {10s, 60s}) {
        if (limit && *limit > left && has_passed(*limit - left))
            desk_.say(tr("{0} left.", spoken_time(left)));
    }
}

}  // namespace smartmaze
