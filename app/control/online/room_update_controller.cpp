#include "app/control/online/room_update_controller.hpp"

#include <algorithm>
#include <cmath>
#include "view/text/maze_summary.hpp"
#include "view/text/online_error_messages.hpp"
#include "view/text/room_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

using namespace std::chrono_literals;

namespace {

bool concerns_a_round(const online::RoomUpdate& update) {
    using enum online::RoomUpdate::Kind;
    constexpr std::array kinds{new_round,  go,      corrected, your_turn,
                               round_over, arrived, gave_up,   moved};
    return std::ranges::count(kinds, update.kind) > 0;
}

}  // namespace

void RoomUpdateController::poll() {
    constexpr std::size_t most_kept = 1000;
    if (room_.client() == nullptr) return pending_.clear();

    std::ranges::move(room_.client()->take(), std::back_inserter(pending_));
    if (pending_.size() > most_kept) pending_.erase(pending_.begin(), pending_.end() - most_kept);

    const online::ClientRoom& view = room_.client()->view();
    const bool is_wanted =
        view.me() != nullptr && view.room.is_under_way() && view.me()->is_playing();
    if (is_wanted && view.room.round != round_shown_ && !context_.working())
        context_.presenter.dismiss_dialogs();
}

void RoomUpdateController::advance() {
    poll();
    if (room_.client() == nullptr) return;
    const std::vector<online::RoomUpdate> updates = std::exchange(pending_, {});
    const online::ClientRoom& view = room_.client()->view();

    if (view.you == 0) {
        if (updates.empty()) return;
        room_.close();
        context_.presenter.alert(explain(updates.back().error));
        return context_.say(tr("You are not in a room."));
    }

    if (!state_.room_session) {
        state_.room_session.emplace().address = room_.address_for_others();
        deferred_text_.clear();
        round_shown_ = 0;
    }
    RoomSession& room_session = *state_.room_session;
    const Millis before = room_session.room.clock;
    room_session.you = view.you;
    room_session.room = view.room;
    room_session.room.clock = room_.client()->clock();
    room_session.is_connected = room_.client()->is_connected();
    if (room_session.room.find(room_session.challenger.value_or(0)) == nullptr)
        room_session.challenger.reset();

    const bool is_new_round =
        room_session.room.is_under_way() && room_session.room.round != round_shown_;
    if (is_new_round || (room_session.is_playing() && room_session.revision != state_.revision))
        show_round();
    if (room_session.room.round != round_shown_)
        room_session.revision.reset();  // it went by unseen

    for (const online::RoomUpdate& update : updates) {
        const bool is_of_round_shown =
            update.round == round_shown_ && update.round == room_session.room.round;
        if (concerns_a_round(update) && !is_of_round_shown) continue;
        act_on(update);
        tell(update);
        if (update.kind == online::RoomUpdate::Kind::disconnected) return room_.close();
    }
    count_down(before);

    if (!context_.reply().text.empty() || context_.clock() >= context_.quiet_at())
        context_.say(std::exchange(deferred_text_, {}));
}

std::optional<Millis> RoomUpdateController::delay() const {
    if (!state_.room_session) return std::nullopt;

    std::optional<Millis> next_second;
    if (state_.room_session->room.is_under_way())
        next_second = 1s - (room_.client()->clock() % 1s + 1s) % 1s;
    return earliest({next_second, deferred_text_.empty()
                                      ? std::nullopt
                                      : std::optional{context_.quiet_at() - context_.clock()}});
}

void RoomUpdateController::act_on(const online::RoomUpdate& update) {
    using enum online::RoomUpdate::Kind;
    RoomSession& room_session = *state_.room_session;
    const bool shows_round = room_session.revision == state_.revision;

    switch (update.kind) {
    case new_round: return room_session.challenger.reset();
    case dropped: return context_.play({Cue::undo});
    case go:
        if (!room_session.is_playing()) return;
        context_.play({Cue::junction});
        return take_run();
    case corrected: return shows_round ? take_run() : void();
    case your_turn: return context_.play({Cue::tick});
    case challenged:
        room_session.challenger = update.player.id;
        return context_.play({Cue::junction});
    case moved: return watch(update.player);
    case round_over:
        deferred_text_.clear();
        if (!shows_round || state_.run().over()) return;
        context_.stopwatch.stop_at(state_.run().elapsed());
        if (room_session.me().role == online::Role::watcher) return;
        return context_.play({room_session.me().place == 1 ? Cue::goal : Cue::lost});
    default: return;
    }
}

void RoomUpdateController::tell(const online::RoomUpdate& update) {
    using enum online::RoomUpdate::Kind;
    constexpr std::array urgent{entered,   disconnected, refused,    new_round, go,
                                corrected, your_turn,    challenged, dropped};
    constexpr std::array small_talk{joined, ready, away, back};
    const auto is_among = [&](const auto& kinds) {
        return std::ranges::count(kinds, update.kind) > 0;
    };
    if (is_among(small_talk) && state_.is_in_round()) return;

    // Whoever has just arrived is still hearing their own result.
    const std::string words = describe_update(update, state_);
    if (is_among(urgent) || (update.kind == round_over && !state_.run().over())) {
        context_.say(words);
    } else {
        say_when_quiet(words);
    }
}

void RoomUpdateController::say_when_quiet(const std::string& words) {
    constexpr std::size_t most_bytes = 300;
    if (deferred_text_.size() < most_bytes && deferred_text_.find(words) == std::string::npos)
        deferred_text_ = sentences({deferred_text_, words});
}

void RoomUpdateController::show_round() {
    const auto& document = room_.client()->view().document;
    if (!document) return;

    replay_.end();
    Document copy = *document;
    copy.was_opened =
        state_.document.is_specific_maze() && copy.maze == state_.maze();  // for a rematch
    context_.replace(EditKind::open, std::move(copy), Mover::start);
    context_.presenter.focus_maze();
    take_run();

    round_shown_ = state_.room_session->room.round;
    route_length_ = moves_in(solve(state_.maze())).value_or(0);
    milestones_told_ = 0;
    deferred_text_.clear();
}

/// The run is the server's, which has no balls, and the timer runs from the word "Go".
void RoomUpdateController::take_run() {
    context_.maze_changed();
    state_.document.run = room_.client()->view().document->run;
    state_.room_session->revision = state_.revision;

    const bool is_running = state_.room_session->is_playing() &&
                            state_.room_session->room.phase == online::Phase::playing;
    context_.stopwatch.stop_at(
        std::max(state_.run().elapsed(), is_running ? state_.room_session->room.clock : 0ms));
    if (is_running) context_.stopwatch.start();
}

void RoomUpdateController::watch(const online::Player& rival) {
    const online::Player& me = state_.room_session->me();
    if (!state_.is_in_round()) return;

    if (rival.role != me.role) {
        if (context_.clock() - rival_heard_at_ < 300ms) return;
        rival_heard_at_ = context_.clock();
        const Position gap = state_.as_heard(rival.cell);
        return context_.play({.cue = Cue::pursuer,
                              .towards = gap,
                              .detail = sentences({as_sentence(rival.name),
                                                   state_.narrator().bearing_to(rival.cell)}),
                              .strength = 1 / (1 + std::hypot(gap.x, gap.y) / 8)});
    }

    // Only the first rival to get so far is told of, however many there are.
    const std::size_t reached = rival.to_go * 8 <= route_length_   ? 2
                                : rival.to_go * 2 <= route_length_ ? 1
                                                                   : 0;
    if (rival.role != online::Role::racer || rival.to_go == 0 || reached <= milestones_told_)
        return;
    milestones_told_ = reached;
    say_when_quiet(reached == 1 ? tr("{0} is halfway.", rival.name)
                                : tr("{0} is near the goal.", rival.name));
}

void RoomUpdateController::count_down(Millis before) {
    const online::RoomState& room = state_.room_session->room;
    if (!state_.is_in_round()) return;
    const auto has_passed = [&](Millis time) { return before < time && time <= room.clock; };

    if (std::ranges::any_of(std::array{-3s, -2s, -1s}, has_passed)) context_.play({Cue::tick});
    const auto limit = room.time_limit();
    for (const Millis left : {10s, 60s}) {
        if (limit && *limit > left && has_passed(*limit - left))
            context_.say(tr("{0} left.", spoken_time(left)));
    }
}

}  // namespace smartmaze
