#include "view/state.hpp"
#include <numbers>

#include "model/topology/offset.hpp"
#include "view/scene/curve.hpp"

namespace smartmaze {
namespace {

Theme theme_in_use(const State& state) {
    const auto chosen = state.settings.get<Theme>(Setting::theme);
    return chosen == Theme::system ? state.system_theme : chosen;
}

/// Whether a control may need the key, even if the player has given it to an action.
bool is_for_typing(std::string_view key) {
    if (key.starts_with("Ctrl+") || key.starts_with("Alt+")) return false;
    if (key.starts_with("Shift+")) key.remove_prefix(std::string_view{"Shift+"}.size());
    const bool is_function_key = key.size() > 1 && key.starts_with('F');
    return !is_function_key;
}

}  // namespace

bool State::scanning() const {
    const auto steering = settings.get<Steering>(Setting::steering);
    return steering == Steering::one_switch || steering == Steering::two_switches;
}

std::vector<Rival> State::rivals() const {
    std::vector<Rival> rivals;
    if (!party || party->revision != revision || drawing()) return rivals;

    for (const online::Player& player : party->room.players) {
        if (player.id == party->you || player.role == online::Role::watcher || player.gave_up)
            continue;
        if (player.cell >= maze().grid.cell_count()) continue;  // the next round's, not yet shown
        rivals.push_back(
            {player.cell, Rival::colour_of(player.id), player.role == online::Role::hunter});
    }
    return rivals;
}

std::optional<Action> State::meaning_in_room(Action action) const {
    if (!party || party->room.is_under_way() || drawing() || cursor) return std::nullopt;

    if (action == Action::escape && party->challenger) return Action::decline_challenge;
    if (action != Action::confirm) return std::nullopt;
    if (party->challenger) return Action::accept_challenge;
    return party->is_host() ? Action::start_round : Action::ready;
}

Steering State::steering() const {
    const auto chosen_one = settings.get<Steering>(Setting::steering);
    return chosen_one == Steering::arrows && is_inside() ? Steering::relative : chosen_one;
}

Bearing State::heading() const {
    return maze().grid.bearing(walker().cell(),
                               chosen && !is_stairs(*chosen) ? *chosen : walker().facing());
}

Position State::as_heard(Position way) const {
    const Grid& grid = maze().grid;
    const bool goes_by_rings = is_on_a_ring() && !arrows_go_by_screen();
    if (!is_inside() && !goes_by_rings) return way;

    const Bearing ahead = is_inside() ? heading() : grid.bearing(focus(), Direction::outward);
    return turned(way, -ahead * std::numbers::pi / 180);
}

Position State::as_heard(Cell cell) const {
    return as_heard(level_gap(maze().grid, focus(), cell));
}

Position State::as_heard(Direction way) const {
    return is_inside() ? Position{} : as_heard(unit_towards(maze().grid.bearing(focus(), way)));
}

std::optional<bool> State::is_on(Action action) const {
    switch (action) {
    case Action::pause: return paused;
    case Action::solution: return shows_solution;
    case Action::review: return cursor.has_value();
    case Action::ready: return party && party->me().ready;
    case Action::draw: return drawing();
    case Action::pen_down: return pen_down;
    case Action::first_person: return settings.get<bool>(Setting::first_person);
    case Action::mute: return settings.get<bool>(Setting::muted);
    default: return std::nullopt;
    }
}

Cell State::focus() const {
    return drawing() ? pen : cursor.value_or(walker().cell());
}

int State::value(Setting setting) const {
    if (setting == Setting::columns) return maze().grid.width();
    if (setting == Setting::rows || setting == Setting::rings) return maze().grid.height();
    if (setting == Setting::shape) return static_cast<int>(maze().grid.shape());
    if (setting == Setting::floors) return maze().grid.floors();
    if (setting == Setting::mode) return static_cast<int>(run().mode());
    if (party && is_rule_of_room(setting)) {
        const online::Rules& rules = party->room.rules;
        if (setting == Setting::contest) return static_cast<int>(rules.contest);
        if (setting == Setting::ranking) return static_cast<int>(rules.ranking);
        if (setting == Setting::take_turns) return rules.take_turns ? 1 : 0;
        if (rules.time_limit)
            return static_cast<int>(
                std::chrono::ceil<std::chrono::minutes>(*rules.time_limit).count());
    }

    // Someone else's colours must not take away a theme that a player needs.
    const Theme theme = theme_in_use(*this);
    const bool is_needed = theme == Theme::high_contrast || theme == Theme::colour_blind;
    const auto own = document.look.find(setting);
    return own == document.look.end() || is_needed ? settings.get(setting) : own->second;
}

Look State::look() const {
    std::map<Setting, int> values;
    for (const SettingSpec& spec : all_settings()) {
        if (spec.is_look) values[spec.id] = value(spec.id);
    }
    return Look::of(theme_in_use(*this), values);
}

Narrator State::narrator() const {
    // Inside the maze, up and down on a map would mean nothing.
    const auto words = settings.get<DirectionWords>(Setting::directions);
    return {maze(),
            run(),
            end(),
            settings.get<Verbosity>(Setting::verbosity),
            is_inside() && words == DirectionWords::screen ? DirectionWords::relative : words,
            is_inside() ? std::optional{heading()} : std::nullopt};
}

std::optional<Action> State::action_for(const Key& key, bool in_maze) const {
    if (!in_maze && is_for_typing(key)) return std::nullopt;

    std::optional<Action> action;
    if (in_maze && scanning()) action = settings.keymap.find(key, Scope::scanning);
    if (in_maze && !action) action = settings.keymap.find(key, Scope::maze);
    return action ? action : settings.keymap.find(key, Scope::window);
}

}  // namespace smartmaze
