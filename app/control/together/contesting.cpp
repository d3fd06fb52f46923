#include "app/control/together/contesting.hpp"

#include "app/control/choices.hpp"
#include "app/control/only_looks.hpp"
#include "app/control/together/enquiry.hpp"
#include "app/fresh_seed.hpp"
#include "model/online/limits.hpp"
#include "model/online/track.hpp"
#include "model/play/programme.hpp"
#include "view/narration/online_errors.hpp"
#include "view/narration/room_words.hpp"
#include "view/narration/translate.hpp"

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

bool Contesting::take(Action action) {
    if (const auto meant = state_.meaning_in_room(action)) action = *meant;
    if (!is_for_a_room(action)) return !suits_a_round(action) && forbids_change();

    if (action == Action::leave && meeting_.client() != nullptr) {
        meeting_.leave();
    } else if (state_.party) {
        ask_of_room(action);
    } else {
        desk_.say(explain({online::Reason::not_in_a_room}));
    }
    return true;
}

bool Contesting::forbids_change() {
    if (state_.is_in_round())
        desk_.say(tr("Not during a round. The Online menu lets you give up."));
    return state_.is_in_round();
}

bool Contesting::allows(const Move& move) {
    if (state_.run().over()) return true;

    // A race can be walked to its end alone, but a chase that is over is over.
    if (state_.shows_results() && state_.party->me().role >= online::Role::runner) {
        desk_.say(sentences({describe_verdict(*state_.party), way_on_in_room(state_)}));
        return false;
    }
    if (!state_.is_in_round()) return true;

    const auto* const walk = std::get_if<Walk>(&move);
    if (walk == nullptr) return !forbids_change();

    const auto refusal = meeting_.client()->walk(*walk);
    if (!refusal || refusal->reason == online::Reason::wall) return true;

    const bool is_early = state_.party->room.phase == online::Phase::countdown;
    desk_.say(is_early ? tr("Get ready.") : explain(*refusal));
    return false;
}

bool Contesting::change_rule(Setting setting, std::int64_t value) {
    if (!state_.party) return true;
    if (!state_.party->is_host()) {
        desk_.say(explain({online::Reason::host_only}));
        return false;
    }
    if (spec_of(setting).check(value)) return true;  // for the settings to refuse

    const online::Rules rules = rules_from(state_, std::pair{setting, static_cast<int>(value)});
    if (!send(request::SetRules{rules})) return false;
    state_.party->room.rules = rules;  // or the control would flick back until the server answers
    return true;
}

void Contesting::ask_of_room(Action action) {
    Party& party = *state_.party;
    switch (action) {
    case Action::rivals: return desk_.say(describe_room(state_));
    case Action::start_round: return start_round();
    case Action::challenge: return challenge();
    case Action::give_up: send(request::GiveUp{}); return desk_.presenter.focus_maze();
    case Action::stop_round: send(request::Stop{}); return;
    case Action::ready:
        if (!send(request::Ready{!party.me().ready})) return;
        party.room.find(party.you)->ready = !party.me().ready;
        desk_.presenter.focus_maze();
        return desk_.say(party.me().ready ? tr("You are ready.") : tr("You are not ready."));
    default: break;
    }

    const auto challenger = std::exchange(party.challenger, std::nullopt);
    if (!challenger) return desk_.say(explain({online::Reason::challenge_gone}));
    send(request::Answer{*challenger, action == Action::accept_challenge});
    desk_.presenter.focus_maze();
    if (action == Action::decline_challenge) desk_.say(tr("Declined."));
}

bool Contesting::send(const online::Request& request) {
    const auto refusal = meeting_.client()->send(request);
    if (refusal) desk_.say(explain(*refusal));
    return !refusal;
}

void Contesting::start_round() {
    if (!state_.party->is_host()) return desk_.say(explain({online::Reason::host_only}));
    if (auto maze = maze_for_round()) send(request::Start{*std::move(maze)});
}

void Contesting::challenge() {
    std::vector<online::PlayerId> ids;
    std::vector<std::string> names;
    for (const online::Player& player : state_.party->room.players) {
        if (player.id == state_.party->you || player.presence != online::Presence::here) continue;
        ids.push_back(player.id);
        names.push_back(player.name);
    }
    if (ids.empty()) return desk_.say(explain({online::Reason::too_few_players}));

    std::size_t chosen = 0;
    Enquiry enquiry{desk_, Action::challenge};
    enquiry.add_choice({tr("Rival"), tr("The others watch.")}, names, chosen);

    auto maze = as_track(state_.document);
    if (maze && enquiry.ask() && send(request::Challenge{ids[chosen], *std::move(maze)}))
        desk_.say(tr("Waiting for {0} to answer.", names[chosen]));
}

std::optional<std::string> Contesting::maze_for_round() {
    const Document& open = state_.document;
    const Grid& grid = open.maze.grid;
    if (open.is_chosen() || grid.cell_count() > online::most_cells) return as_track(open);

    const bool is_chase = state_.party->room.rules.contest == online::Contest::chase;
    Recipe recipe =
        suited_to(is_chase ? Mode::chase : Mode::free, recipe_from(state_.settings, fresh_seed()));
    if (check_recipe(grid, recipe)) recipe.algorithm = open.recipe->algorithm;

    const auto fresh = desk_.work(tr("Making the maze…"), [&](Progress& progress) {
        Document made{generate(open.maze, recipe, progress), progress};
        made.recipe = recipe;
        return made;
    });
    return fresh ? as_track(*fresh) : std::nullopt;
}

std::optional<std::string> Contesting::as_track(const Document& document) {
    auto track = online::write_track(document);
    if (track) return *std::move(track);

    desk_.say(explain(track.error()));
    return std::nullopt;
}

}  // namespace smartmaze
