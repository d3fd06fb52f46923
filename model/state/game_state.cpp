#include "model/state/game_state.hpp"

#include "model/play/walker_queries.hpp"

namespace smartmaze {
namespace {

Theme theme_in_use(const GameState& state) {
    const auto chosen = state.settings().get<Theme>(Setting::theme);
    return chosen == Theme::system ? state.preferences.system_theme.theme : chosen;
}

/// Nothing for a setting that these rules say nothing of.
std::optional<int> value_of_rule(const online::Rules& rules, Setting setting) {
    const bool is_chase = rules.contest == online::Contest::chase;
    const auto minutes = static_cast<int>(
        std::chrono::ceil<std::chrono::minutes>(rules.time_limit.value_or(Millis{0})).count());
    switch (setting) {
    case Setting::contest: return static_cast<int>(rules.contest);
    case Setting::ranking: return static_cast<int>(rules.ranking);
    case Setting::take_turns: return static_cast<int>(rules.take_turns);
    case Setting::chase_minutes:
        return is_chase && minutes > 0 ? std::optional{minutes} : std::nullopt;
    case Setting::race_minutes: return is_chase ? std::nullopt : std::optional{minutes};
    case Setting::visibility: return static_cast<int>(rules.visibility);
    case Setting::challenges: return static_cast<int>(rules.challenges);
    case Setting::host_plays: return static_cast<int>(rules.host_plays);
    default: return std::nullopt;
    }
}

bool is_needed(Theme theme) {
    return theme == Theme::high_contrast || theme == Theme::colour_blind;
}

}  // namespace

bool GameState::scanning() const {
    const auto steering = settings().get<Steering>(Setting::steering);
    return steering == Steering::one_switch || steering == Steering::two_switches;
}

std::vector<Rival> GameState::rivals() const {
    std::vector<Rival> rivals;
    if (!shows_round() || drawing() || (hides_map() && is_in_round())) return rivals;

    for (const online::Player& player : room_session->room.players) {
        if (player.id == room_session->you || player.role == online::Role::watcher ||
            player.gave_up || player.partner == room_session->you)
            continue;
        if (player.cell >= maze().grid.cell_count()) continue;  // the next round's, not yet shown
        if (is_in_round() && run().is_fogged(player.cell)) continue;
        rivals.push_back({player.cell, Rival::colour_of(player.id),
                          player.role == online::Role::hunter, player.number});
    }
    return rivals;
}

std::optional<End> GameState::own_walker() const {
    return is_in_round() ? room_session->room.own_walker(room_session->me()) : std::nullopt;
}

bool GameState::hides_map() const {
    return room_session && room_session->room.is_under_way() &&
           room_session->room.rules.visibility == online::Visibility::sound &&
           (is_in_round() || room_session->is_leader());
}

bool GameState::shows_results() const {
    return shows_round() && room_session->room.phase == online::Phase::results;
}

std::optional<int> GameState::level() const {
    if (run().mode() != Mode::adventure || drawing()) return std::nullopt;
    return run().setup().options.number;
}

std::optional<World> GameState::scenery() const {
    const auto is_chosen = [&](PaletteSlot slot) { return value(slot.setting) != theme_colour; };
    if (!level() || is_needed(theme_in_use(*this)) || media.picture ||
        value(Setting::flowing) != 0 || std::ranges::any_of(palette_slots, is_chosen))
        return std::nullopt;
    return world_of(*level()).id;
}

bool GameState::is_stuck() const {
    // In a maze that never could be solved, no move is to blame.
    return play.solver && play.solver->fewest_moves() && !run().over() && !drawing() &&
           play.solver->is_lost(run().puzzle());
}

std::optional<Piece> GameState::visible_piece(Cell cell) const {
    if (drawing()) return maze().piece_at(cell);
    const auto piece = piece_now(maze(), run().puzzle(), cell);
    if (!piece || run().is_fogged(cell)) return std::nullopt;
    const bool has_struck =
        run().finished() || std::ranges::count(run().puzzle().walkers, cell) > 0;
    return piece->kind == PieceKind::snake && !has_struck ? std::nullopt : piece;
}

bool GameState::is_first_person() const {
    return settings().get<bool>(Setting::first_person) && !drawing() && !play.cursor && !lab;
}

Steering GameState::steering() const {
    const auto chosen = settings().get<Steering>(Setting::steering);
    return chosen == Steering::arrows && is_first_person() ? Steering::relative : chosen;
}

Bearing GameState::heading() const {
    // Just after a move, the exit of the new cell has yet to be chosen.
    auto exit = input.chosen_exit;
    if (replay || run().over()) {
        exit.reset();
    } else if (!exit || input.chosen_at != std::pair{revision(), focus()}) {
        exit = likeliest_exit(maze(), walker());
    }
    return maze().grid.bearing(walker().cell(),
                               exit && !is_stairs(*exit) ? *exit : walker().facing());
}

Bearing GameState::up_arrow_bearing(Cell cell) const {
    if (settings().get<bool>(Setting::screen_arrows)) return 0;
    return maze().grid.up_arrow_bearing(cell).value_or(0);
}

Bearing GameState::ahead() const {
    if (!is_first_person()) return up_arrow_bearing(focus());

    // Switches only glance at each exit in turn, and its name must not change as they do.
    return scanning() ? maze().grid.bearing(walker().cell(), walker().facing()) : heading();
}

std::optional<Direction> GameState::solution_way() const {
    if (!play.shows_solution) return std::nullopt;
    if (!play.solver) return next_on_route(maze(), play.solution, end(), focus());

    const std::vector<Turn> next = play.solver->solution_from(maze(), run().puzzle(), 1);
    if (next.empty() || next.front().walker != end() || play.cursor) return std::nullopt;
    return next.front().links.front().direction;
}

std::optional<bool> GameState::is_on(Action action) const {
    switch (action) {
    case Action::pause: return is_paused();
    case Action::solution: return play.shows_solution;
    case Action::review: return play.cursor.has_value();
    case Action::ready: return room_session && room_session->me().ready;
    case Action::lock_room: return room_session && room_session->room.locked;
    case Action::friendly_names: return room_session && room_session->room.gives_names;
    case Action::projector: return room_session && room_session->shows_projector_view;
    case Action::draw: return drawing();
    case Action::pen_down: return editor.pen_down;
    case Action::first_person: return settings().get<bool>(Setting::first_person);
    case Action::mute: return settings().get<bool>(Setting::muted);
    case Action::console: return settings().get<bool>(Setting::console);
    case Action::voice: return has_voice();
    case Action::key_help: return is_key_help_on;
    default: return std::nullopt;
    }
}

int GameState::value(Setting setting) const {
    if (setting == Setting::columns) return maze().grid.width();
    if (setting == Setting::rows || setting == Setting::rings) return maze().grid.height();
    if (setting == Setting::shape) return static_cast<int>(maze().grid.shape());
    if (setting == Setting::floors) return maze().grid.floors();
    if (setting == Setting::voice && preferences.is_voice_missing) return 0;
    if (setting == Setting::voice && preferences.has_voice_for_this_launch) return 1;
    if (setting == Setting::mode) return static_cast<int>(run().mode());
    if (const auto rule =
            room_session ? value_of_rule(room_session->room.rules, setting) : std::nullopt)
        return *rule;

    // Someone else's colours must not take away a theme that a player needs.

    const auto own = document().appearance.find(setting);
    return own == document().appearance.end() || is_needed(theme_in_use(*this))
               ? settings().get(setting)
               : own->second;
}

bool GameState::shows_backdrop() const {
    if (!document().backdrop || run().is_in_fog()) return false;
    const Appearance look = appearance();
    return !look.has_two_colours && contrast(look.palette.background, Colour::of(0xFFFFFF)) < 1.5;
}

Appearance GameState::appearance() const {
    std::map<Setting, int> values;
    for (const SettingSpec& spec : all_settings()) {
        if (spec.is_appearance) values[spec.id] = value(spec.id);
    }
    if (scenery()) return Appearance::of(world_of(*level()).palette, values);

    const Theme theme = theme_in_use(*this);
    const auto& own = preferences.system_theme.high_contrast_colours;
    const bool is_high_contrast = theme == Theme::high_contrast;
    Appearance appearance =
        Appearance::of(is_high_contrast && own ? *own : palette_of(theme), values);
    appearance.has_two_colours = is_high_contrast;
    return appearance;
}

}  // namespace smartmaze
