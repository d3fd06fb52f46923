#include "app/control/online/round_controller.hpp"

#include "app/control/document/maze_options.hpp"
#include "app/control/form_prompt.hpp"
#include "app/control/only_looks.hpp"
#include "app/random_ids.hpp"
#include "model/online/limits.hpp"
#include "model/online/shared_maze.hpp"
#include "model/play/mode_presets.hpp"
#include "view/text/online_error_messages.hpp"
#include "view/text/room_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

namespace request = online::request;

bool suits_a_round(Action action) {
    using enum Action;
    if (action == records || action == analyse) return false;  // they can show the way
    return only_looks(action) || is_a_move(action) || action == next_stride || action == confirm ||
           action == escape || action == review || action == quit;
}

}  // namespace

bool RoundController::take(Action action) {
    if (const auto meant = state_.meaning_in_room(action)) action = *meant;
    if (!is_for_a_room(action)) return !suits_a_round(action) && forbids_change();

    if (action == Action::leave && room_.client() != nullptr) {
        room_.leave();
    } else if (state_.room_session) {
        ask_of_room(action);
    } else {
        context_.say(explain({online::ProtocolErrorCode::not_in_a_room}));
    }
    return true;
}

bool RoundController::forbids_change() {
    if (state_.is_in_round())
        context_.say(tr("Not during a round. The Online menu lets you give up."));
    return state_.is_in_round();
}

bool RoundController::allows(const Move& move) {
    if (state_.run().over()) return true;

    // A race can be walked to its end alone, but a chase that is over is over.
    if (state_.shows_results() && state_.room_session->me().role >= online::Role::runner) {
        context_.say(
            sentences({describe_verdict(*state_.room_session), next_step_in_room(state_)}));
        return false;
    }
    if (!state_.is_in_round()) return true;

    const auto* const walk = std::get_if<Walk>(&move);
    if (walk == nullptr) return !forbids_change();

    const auto error = room_.client()->walk(*walk);
    if (!error || error->code == online::ProtocolErrorCode::wall) return true;

    const bool is_early = state_.room_session->room.phase == online::Phase::countdown;
    context_.say(is_early ? tr("Get ready.") : explain(*error));
    return false;
}

bool RoundController::change_rule(Setting setting, std::int64_t value) {
    if (!state_.room_session) return true;
    if (!state_.room_session->is_host()) {
        context_.say(explain({online::ProtocolErrorCode::host_only}));
        return false;
    }
    if (spec_of(setting).check(value)) return true;  // for the settings to refuse

    const online::Rules rules = rules_from(state_, std::pair{setting, static_cast<int>(value)});
    if (!send(request::SetRules{rules})) return false;
    state_.room_session->room.rules =
        rules;  // or the control would flick back until the server answers
    return true;
}

void RoundController::ask_of_room(Action action) {
    RoomSession& room_session = *state_.room_session;
    switch (action) {
    case Action::rivals: return context_.say(describe_room(state_));
    case Action::start_round: return start_round();
    case Action::challenge: return challenge();
    case Action::give_up: send(request::GiveUp{}); return context_.presenter.focus_maze();
    case Action::stop_round: send(request::Stop{}); return;
    case Action::ready:
        if (!send(request::Ready{!room_session.me().ready})) return;
        room_session.room.find(room_session.you)->ready = !room_session.me().ready;
        context_.presenter.focus_maze();
        return context_.say(room_session.me().ready ? tr("You are ready.")
                                                    : tr("You are not ready."));
    default: break;
    }

    const auto challenger = std::exchange(room_session.challenger, std::nullopt);
    if (!challenger) return context_.say(explain({online::ProtocolErrorCode::challenge_gone}));
    send(request::Answer{*challenger, action == Action::accept_challenge});
    context_.presenter.focus_maze();
    if (action == Action::decline_challenge) context_.say(tr("Declined."));
}

bool RoundController::send(const online::Request& request) {
    const auto error = room_.client()->send(request);
    if (error) context_.say(explain(*error));
    return !error;
}

void RoundController::start_round() {
    if (!state_.room_session->is_host())
        return context_.say(explain({online::ProtocolErrorCode::host_only}));
    if (auto maze = maze_for_round()) send(request::Start{*std::move(maze)});
}

void RoundController::challenge() {
    std::vector<online::PlayerId> ids;
    std::vector<std::string> names;
    for (const online::Player& player : state_.room_session->room.players) {
        if (player.id == state_.room_session->you || player.presence != online::Presence::here)
            continue;
        ids.push_back(player.id);
        names.push_back(player.name);
    }
    if (ids.empty()) return context_.say(explain({online::ProtocolErrorCode::too_few_players}));

    std::size_t chosen = 0;
    FormPrompt form{context_, Action::challenge};
    form.add_choice({tr("Rival"), tr("The others watch.")}, names, chosen);

    auto maze = shared_text_of(state_.document);
    if (maze && form.ask() && send(request::Challenge{ids[chosen], *std::move(maze)}))
        context_.say(tr("Waiting for {0} to answer.", names[chosen]));
}

std::optional<std::string> RoundController::maze_for_round() {
    const Document& open = state_.document;
    const Grid& grid = open.maze.grid;
    if (open.is_specific_maze() || grid.cell_count() > online::most_cells)
        return shared_text_of(open);

    const bool is_chase = state_.room_session->room.rules.contest == online::Contest::chase;
    Recipe recipe = adapt_recipe(is_chase ? Mode::chase : Mode::free,
                                 recipe_from(state_.settings, random_seed()));
    if (check_recipe(grid, recipe)) recipe.algorithm = open.recipe->algorithm;

    const auto fresh = context_.work(tr("Making the maze…"), [&](Progress& progress) {
        Document made{generate(open.maze, recipe, progress), progress};
        made.recipe = recipe;
        return made;
    });
    return fresh ? shared_text_of(*fresh) : std::nullopt;
}

std::optional<std::string> RoundController::shared_text_of(const Document& document) {
    auto track = online::write_shared_maze(document);
    if (track) return *std::move(track);

    context_.say(explain(track.error()));
    return std::nullopt;
}

}  // namespace smartmaze
