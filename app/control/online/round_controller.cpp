#include "app/control/online/round_controller.hpp"

#include "app/control/document/maze_options.hpp"
#include "app/control/form_prompt.hpp"
#include "app/random_ids.hpp"
#include "app/storage/levels.hpp"
#include "model/online/limits.hpp"
#include "model/online/shared_maze.hpp"
#include "model/play/mode_presets.hpp"
#include "model/text_utils.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/class_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/room_text.hpp"

namespace smartmaze {

namespace request = online::request;

void RoundController::give_up() {
    room_.send(request::GiveUp{});
    feedback_.focus_maze();
}

void RoundController::toggle_ready() {
    const bool is_ready = !state_.room_session->me().ready;
    if (!room_.send(request::Ready{is_ready})) return;
    feedback_.focus_maze();
    say(is_ready ? tr("You are ready.") : tr("You are not ready."));
}

void RoundController::answer_challenge(bool accepts) {
    const auto challenger = state_.room_session->challenger;
    if (!challenger) return say(explain({online::ProtocolErrorCode::challenge_gone}));
    room_.set_challenger(std::nullopt);
    room_.send(request::Answer{*challenger, accepts});
    feedback_.focus_maze();
    if (!accepts) say(tr("Declined."));
}

void RoundController::say_room() {
    say(describe_room(state_));
}

void RoundController::spell_code() {
    say(spell_with_words(state_.room_session->room.code));
}

std::optional<std::string> RoundController::why_not(const Move& move) const {
    if (state_.run().over() && !(state_.run().can_undo() && std::holds_alternative<Undo>(move)))
        return std::nullopt;

    // A race can be walked to its end alone, but a chase cannot.
    const auto& session = state_.room_session;
    if (state_.shows_results() && session->me().role >= online::Role::runner)
        return sentences({describe_verdict(*session), next_step_in_room(state_)});
    // Walking would lift the fog on the projector.
    if (state_.shows_round() && session->is_leader() && session->room.is_under_way())
        return tr("You are watching this round.");
    if (!state_.is_in_round()) return std::nullopt;

    const auto error = room_.client()->view().check({move, state_.end()});
    if (error && error->code == online::ProtocolErrorCode::move_not_allowed)
        return not_during_a_round();
    if (!error) return std::nullopt;
    return session->room.phase == online::Phase::countdown ? tr("Get ready.") : explain(*error);
}

void RoundController::send_move(const Move& move, End walker) {
    if (!state_.is_in_round()) return;
    room_.client()->walk({move, walker});
    room_.show_own_steps();
}

bool RoundController::change_rule(Setting setting, std::int64_t value) {
    if (!state_.room_session) return true;
    if (!state_.room_session->is_host()) {
        say(explain({online::ProtocolErrorCode::host_only}));
        return false;
    }
    if (spec_of(setting).check(value)) return true;  // for the settings to refuse
    const bool is_of_time = setting == Setting::chase_minutes || setting == Setting::race_minutes;
    if (state_.room_session->room.is_under_way() && !is_of_time && setting != Setting::take_turns &&
        setting != Setting::challenges) {
        say(explain({online::ProtocolErrorCode::round_under_way}));
        return false;
    }

    const online::Rules rules = rules_from(state_, std::pair{setting, static_cast<int>(value)});
    return room_.send(request::SetRules{rules});
}

void RoundController::start_round() {
    const Document& open = state_.document();
    if (open.is_specific_maze() || state_.level() ||
        open.maze.grid.cell_count() > online::most_cells)
        return start(open, state_.level());
    if (const auto fresh = new_maze_like(open)) start(*fresh, std::nullopt);
}

void RoundController::start(const Document& document, std::optional<int> level) {
    const online::RoomState& room = state_.room_session->room;
    std::vector<std::string> older;
    for (const online::Player& player : room.players) {
        if (player.has_older_game && player.presence != online::Presence::gone)
            older.push_back(player.name);
    }
    if (!older.empty() && online::needs_newer_game(room.rules, document.maze, level) &&
        !prompts_.confirm(tr("These players have an older SmartMaze, and this round would put them "
                             "out of the room: {0}.",
                             listed(older)),
                          label_of(Action::start_round).name))
        return;
    if (auto maze = shared_text_of(document))
        room_.send(request::Start{*std::move(maze), std::nullopt, level});
}

void RoundController::send_level() {
    std::vector<std::string> worlds;
    for (const WorldSpec& world : all_worlds()) worlds.push_back(text_of(world.id).name);
    std::vector<std::string> places;
    for (int place = 1; place <= levels_in_a_world; ++place)
        places.push_back(std::to_string(place));

    const int last_sent = state_.room_session->room.level.value_or(1);
    auto world = static_cast<std::size_t>(world_of(last_sent).id);
    auto place = static_cast<std::size_t>(place_in_world(last_sent) - 1);
    FormPrompt form{prompts_, Action::send_level};
    form.add_choice(
        {tr("World"), tr("The last is for two, who are paired in the order in which they joined.")},
        worlds, world);
    form.add_choice({tr("Level"), tr("The first of each world is its easiest.")}, places, place);
    if (!form.ask()) return;

    const int level = first_level_of(static_cast<World>(world)) + static_cast<int>(place);
    start(load_level(level), level);
}

void RoundController::challenge() {
    if (!state_.room_session->room.rules.challenges)
        return say(explain({online::ProtocolErrorCode::challenges_forbidden}));

    std::vector<online::PlayerId> ids;
    std::vector<std::string> names;
    for (const online::Player& player : state_.room_session->room.players) {
        if (player.id == state_.room_session->you || player.presence != online::Presence::here ||
            state_.room_session->room.is_leader(player.id))
            continue;
        ids.push_back(player.id);
        names.push_back(isolated(player.name));
    }
    if (ids.empty()) return say(explain({online::ProtocolErrorCode::too_few_players}));

    std::size_t chosen = 0;
    FormPrompt form{prompts_, Action::challenge};
    form.add_choice({tr("Rival"), tr("The others watch.")}, names, chosen);

    auto maze = shared_text_of(state_.document());
    if (maze && form.ask() && room_.send(request::Challenge{ids[chosen], *std::move(maze)}))
        say(tr("Waiting for {0} to answer.", names[chosen]));
}

std::optional<Document> RoundController::new_maze_like(const Document& open) {
    const Grid& grid = open.maze.grid;

    const bool is_chase = state_.room_session->room.rules.contest == online::Contest::chase;
    Recipe recipe = adapt_recipe(is_chase ? Mode::chase : Mode::free,
                                 recipe_from(state_.settings(), random_seed()));

    recipe = woven_if_possible(recipe, grid);
    if (check_recipe(grid, recipe)) recipe.algorithm = open.recipe->algorithm;

    return tasks_.run(tr("Making the maze…"), [&](Progress& progress) {
        Maze sheet = open.maze;
        sheet.pieces.clear();
        Document made{generate(std::move(sheet), recipe, progress), progress};
        made.recipe = recipe;
        return made;
    });
}

std::optional<std::string> RoundController::shared_text_of(const Document& document) {
    auto text = online::write_shared_maze(document);
    if (text && &document == &state_.document()) documents_.reveal(Revealed::walls);
    if (text) return *std::move(text);

    say(explain(text.error()));
    return std::nullopt;
}

}  // namespace smartmaze
