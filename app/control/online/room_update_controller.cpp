#include "app/control/online/room_update_controller.hpp"

#include <algorithm>
#include <cmath>
#include "view/sound/game_sounds.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/room_update_text.hpp"

namespace smartmaze {

using namespace std::chrono_literals;

namespace {

bool concerns_a_round(const online::RoomUpdate& update) {
    using enum online::RoomUpdate::Kind;
    constexpr std::array kinds{new_round, go,      corrected, your_turn,    round_over,
                               arrived,   gave_up, moved,     partner_moved};
    return std::ranges::count(kinds, update.kind) > 0;
}

}  // namespace

bool RoomUpdateController::poll() {
    constexpr std::size_t most_kept = 1000;
    if (room_.client() == nullptr) {
        pending_.clear();
        return false;
    }

    std::ranges::move(room_.client()->take(), std::back_inserter(pending_));
    if (pending_.size() > most_kept) pending_.erase(pending_.begin(), pending_.end() - most_kept);

    const online::ClientRoom& view = room_.client()->view();
    return view.me() != nullptr && view.room.is_under_way() && view.me()->is_playing() &&
           view.room.round != round_shown_;
}

void RoomUpdateController::advance() {
    if (room_.client() == nullptr) return;
    const std::vector<online::RoomUpdate> updates = std::exchange(pending_, {});
    const online::ClientRoom& view = room_.client()->view();

    if (view.you == 0) {
        if (!updates.empty()) room_.on_entry_refused(updates.back().error);
        return;
    }

    if (!state_.room_session) {
        deferred_text_.clear();
        round_shown_ = 0;
    }
    const Millis before = state_.room_session ? state_.room_session->room.clock : 0ms;
    room_.sync();
    const RoomSession& session = *state_.room_session;

    const bool is_new_round = session.room.is_under_way() && session.room.round != round_shown_;
    if (is_new_round || (session.is_playing() && session.document_revision != state_.revision()))
        show_round();
    if (session.room.round != round_shown_)
        room_.set_round_revision(std::nullopt);  // that round's maze was never opened here

    for (const online::RoomUpdate& update : updates) {
        const bool is_of_round_shown =
            update.round == round_shown_ && update.round == session.room.round;
        if (concerns_a_round(update) && !is_of_round_shown) continue;
        handle(update);
        announce(update);
        if (update.kind == online::RoomUpdate::Kind::disconnected) return room_.close();
    }
    count_down(before);

    if (!feedback_.reply().text.empty() || feedback_.time_until_quiet() <= 0ms)
        say(std::exchange(deferred_text_, {}));
}

std::optional<Millis> RoomUpdateController::delay() const {
    if (!state_.room_session) return std::nullopt;

    std::optional<Millis> next_second;
    if (state_.room_session->room.is_under_way())
        next_second = 1s - (room_.client()->clock() % 1s + 1s) % 1s;
    return earliest({next_second, deferred_text_.empty()
                                      ? std::nullopt
                                      : std::optional{feedback_.time_until_quiet()}});
}

void RoomUpdateController::handle(const online::RoomUpdate& update) {
    using enum online::RoomUpdate::Kind;
    const RoomSession& session = *state_.room_session;
    const bool shows_round = session.document_revision == state_.revision();

    switch (update.kind) {
    case new_round: return room_.set_challenger(std::nullopt);
    case dropped: return feedback_.play({Cue::undo});
    case go:
        if (!session.is_playing()) return;
        feedback_.play({Cue::notice});
        return adopt_server_run();
    case corrected: return shows_round ? adopt_server_run() : void();
    case your_turn: return feedback_.play({Cue::tick});
    case challenged: room_.set_challenger(update.player.id); return feedback_.play({Cue::notice});
    case moved: return on_rival_moved(update.player);
    case partner_moved: return shows_round ? on_partner_moved(update) : void();
    case reconnected:
        return shows_round && session.partner() != nullptr && session.is_playing()
                   ? adopt_server_run()
                   : void();
    case arrived:
        if (update.player.id == session.you) deferred_text_.clear();
        return;
    case removed:
    case renamed:
        withdrawn_names_.push_back(update.old_name);
        return deferred_text_.clear();  // it may hold the name
    case round_over:
        deferred_text_.clear();
        if (!shows_round || state_.run().finished()) return;
        run_clock_.set(state_.run().elapsed(), false);
        if (state_.run().has_fog()) lift_fog();
        if (session.me().role == online::Role::watcher) return;
        return feedback_.play({session.me().place == 1 ? Cue::goal : Cue::lost});
    default: return;
    }
}

void RoomUpdateController::announce(const online::RoomUpdate& update) {
    using enum online::RoomUpdate::Kind;
    constexpr std::array urgent{entered,   disconnected, refused, new_round, go,     corrected,
                                your_turn, challenged,   dropped, renamed,   removed};
    constexpr std::array minor{joined, ready, away, back};
    const auto is_among = [&](const auto& kinds) {
        return std::ranges::count(kinds, update.kind) > 0;
    };
    if (is_among(minor) && state_.is_in_round()) return;

    // In a class, a pupil would never stop hearing of the others.
    constexpr std::size_t small_room = 6;
    constexpr std::size_t places_told = 3;
    const RoomSession& session = *state_.room_session;
    const bool is_of_stranger = update.player.id != session.you && !session.is_host() &&
                                session.room.players.size() > small_room;
    if (is_of_stranger && (is_among(minor) || update.kind == left || update.kind == gave_up ||
                           (update.kind == arrived && update.player.place > places_told)))
        return;

    const std::string words = describe_update(update, state_);
    const bool is_own_finish =
        update.kind == arrived && update.player.id == state_.room_session->you;
    // Whoever has arrived before may still be hearing their place.
    const bool ends_own_round =
        update.kind == round_over && (!state_.run().finished() || !feedback_.reply().text.empty());
    // The caption may hold a removed name until something else is said.
    if (is_among(urgent) || is_own_finish || ends_own_round) {
        say(words);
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
    copy.run = room_.client()->view().run.value().shown().run();
    copy.was_opened =
        state_.document().is_specific_maze() && copy.maze == state_.maze();  // for a rematch
    documents_.replace(EditKind::open, std::move(copy), Mover::start);
    feedback_.focus_maze();
    adopt_server_run();

    round_shown_ = state_.room_session->room.round;
    route_length_ = shortest_solution(state_.maze()).value_or(SolutionLength{}).moves;
    milestones_announced_ = 0;
    deferred_text_.clear();
}

/// The run is the server's, which has no balls, and the timer runs from the word "Go".
void RoomUpdateController::adopt_server_run() {
    documents_.set_mover(state_.room_session->me().walker == End::start ? Mover::start
                                                                        : Mover::goal);
    documents_.reset_run(room_.client()->view().run.value().shown().run());
    room_.set_round_revision(state_.revision());

    const bool is_running = state_.room_session->is_playing() &&
                            state_.room_session->room.phase == online::Phase::playing;
    run_clock_.set(
        std::max(state_.run().elapsed(), is_running ? state_.room_session->room.clock : 0ms),
        is_running);
}

/// So that everyone can see afterwards where they were.
void RoomUpdateController::lift_fog() {
    Run clear{state_.maze(), state_.run().setup().goal};
    for (const JournalEntry& entry : state_.run().journal()) clear.apply(state_.maze(), entry);
    clear.advance(state_.run().elapsed());
    documents_.reset_run(std::move(clear));
    room_.set_round_revision(state_.revision());
}

void RoomUpdateController::on_partner_moved(const online::RoomUpdate& update) {
    const Cell before = state_.focus();
    const Millis elapsed = state_.run().elapsed();
    documents_.set_run(room_.client()->view().run.value().shown().run());
    documents_.advance_run(elapsed);
    if (state_.run().finished()) {
        run_clock_.set(elapsed, false);
        return feedback_.play({Cue::goal});
    }

    const Cell there = state_.run().walker(update.player.walker).cell();
    feedback_.play({.cue = Cue::visited, .from = heard_bearing_to(state_, there), .strength = 0.4});
    std::vector<std::string> news;
    for (const PieceEvent& event : update.events) {
        feedback_.play(sound_of(event.piece));
        news.push_back(describe_event(event.piece));
    }
    if (state_.focus() != before) news.push_back(tr("Your last move was taken back."));
    if (const std::string words = sentences(news); !words.empty())
        say(sentences({tr("{0}: {1}", update.player.name, words), open_ways()}));
    if (state_.is_stuck()) say_when_quiet(stuck_text(state_));
}

void RoomUpdateController::on_rival_moved(const online::Player& rival) {
    const online::Player& me = state_.room_session->me();
    if (!state_.is_in_round()) return;

    if (rival.role != me.role) {
        if (clock_() - rival_heard_at_ < 300ms) return;
        rival_heard_at_ = clock_();
        const double distance =
            length_of(state_.maze().grid.displacement(state_.focus(), rival.cell));
        return feedback_.play(
            {.cue = Cue::pursuer,
             .from = heard_bearing_to(state_, rival.cell),
             .strength = 1 / (1 + distance / 8),
             .detail = clauses({rival.name, narrator().offset(state_.focus(), rival.cell)})});
    }

    // Only the first rival to get so far is told of, however many there are.
    const std::size_t reached = rival.to_go * 8 <= route_length_   ? 2
                                : rival.to_go * 2 <= route_length_ ? 1
                                                                   : 0;
    if (rival.role != online::Role::racer || rival.to_go == 0 || reached <= milestones_announced_)
        return;
    milestones_announced_ = reached;
    say_when_quiet(reached == 1 ? tr("{0} is halfway.", rival.name)
                                : tr("{0} is near the goal.", rival.name));
}

void RoomUpdateController::count_down(Millis before) {
    const online::RoomState& room = state_.room_session->room;
    if (!state_.is_in_round()) return;
    const auto has_passed = [&](Millis time) { return before < time && time <= room.clock; };

    if (std::ranges::any_of(std::array{-3s, -2s, -1s}, has_passed)) feedback_.play({Cue::tick});
    const auto limit = room.time_limit();
    for (const Millis left : {10s, 60s}) {
        if (limit && *limit > left && has_passed(*limit - left))
            say(tr("{0} left.", spoken_time(left)));
    }
}

}  // namespace smartmaze
