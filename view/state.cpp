#include "view/state.hpp"
#include <numbers>

#include "model/topology/offset.hpp"
#include "view/painting/curve.hpp"

namespace smartmaze {
namespace {

Theme theme_in_use(const GameState& state) {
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

bool GameState::scanning() const {
    const auto steering = settings.get<Steering>(Setting::steering);
    return steering == Steering::one_switch || steering == Steering::two_switches;
}

std::vector<Rival> GameState::rivals() const {
    std::vector<Rival> rivals;
    if (!room_session || room_session->revision != revision || drawing()) return rivals;

    for (const online::Player& player : room_session->room.players) {
        if (player.id == room_session->you || player.role == online::Role::watcher ||
            player.gave_up)
            continue;
        if (player.cell >= maze().grid.cell_count()) continue;  // the next round's, not yet shown
        rivals.push_back(
            {player.cell, Rival::colour_of(player.id), player.role == online::Role::hunter});
    }
    return rivals;
}

std::optional<Action> GameState::meaning_in_room(Action action) const {
    if (!room_session || room_session->room.is_under_way() || drawing() || cursor)
        return std::nullopt;

    if (action == Action::escape && room_session->challenger) return Action::decline_challenge;
    if (action != Action::confirm) return std::nullopt;
    if (room_session->challenger) return Action::accept_challenge;
    return room_session->is_host() ? Action::start_round : Action::ready;
}

Steering GameState::steering() const {
    const auto chosen_one = settings.get<Steering>(Setting::steering);
    return chosen_one == Steering::arrows && is_first_person() ? Steering::relative : chosen_one;
}

Bearing GameState::heading() const {
    return maze().grid.bearing(walker().cell(),
                               chosen && !is_stairs(*chosen) ? *chosen : walker().facing());
}

Position GameState::as_heard(Position way) const {
    const Grid& grid = maze().grid;
    const bool goes_by_rings = is_on_a_ring() && !arrows_go_by_screen();
    if (!is_first_person() && !goes_by_rings) return way;

    const Bearing ahead = is_first_person() ? heading() : grid.bearing(focus(), Direction::outward);
    return turned(way, -ahead * std::numbers::pi / 180);
}

Position GameState::as_heard(Cell cell) const {
    return as_heard(displacement(maze().grid, focus(), cell));
}

Position GameState::as_heard(Direction way) const {
    return is_first_person() ? Position{}
                             : as_heard(unit_towards(maze().grid.bearing(focus(), way)));
}

std::optional<bool> GameState::is_on(Action action) const {
    switch (action) {
    case Action::pause: return paused;
    case Action::solution: return shows_solution;
    case Action::review: return cursor.has_value();
    case Action::ready: return room_session && room_session->me().ready;
    case Action::draw: return drawing();
    case Action::pen_down: return pen_down;
    case Action::first_person: return settings.get<bool>(Setting::first_person);
    case Action::mute: return settings.get<bool>(Setting::muted);
    default: return std::nullopt;
    }
}

Cell GameState::focus() const {
    return drawing() ? pen : cursor.value_or(walker().cell());
}

int GameState::value(Setting setting) const {
    if (setting == Setting::columns) return maze().grid.width();
    if (setting == Setting::rows || setting == Setting::rings) return maze().grid.height();
    if (setting == Setting::shape) return static_cast<int>(maze().grid.shape());
    if (setting == Setting::floors) return maze().grid.floors();
    if (setting == Setting::mode) return static_cast<int>(run().mode());
    if (room_session && is_rule_of_room(setting)) {
        const online::Rules& rules = room_session->room.rules;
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
    const auto own = document.appearance.find(setting);
    return own == document.appearance.end() || is_needed ? settings.get(setting) : own->second;
}

Appearance GameState::appearance() const {
    std::map<Setting, int> values;
    for (const SettingSpec& spec : all_settings()) {
        if (spec.is_appearance) values[spec.id] = value(spec.id);
    }
    return Appearance::of(theme_in_use(*this), values);
}

Narrator GameState::narrator() const {
    // Inside the maze, up and down on a map would mean nothing.
    const auto words = settings.get<DirectionWords>(Setting::directions);
    return {maze(),
            run(),
            end(),
            settings.get<Verbosity>(Setting::verbosity),
            is_first_person() && words == DirectionWords::screen ? DirectionWords::relative : words,
            is_first_person() ? std::optional{heading()} : std::nullopt};
}

std::optional<Action> GameState::action_for(const Key& key, bool in_maze) const {
    if (!in_maze && is_for_typing(key)) return std::nullopt;

    std::optional<Action> action;
    if (in_maze && scanning()) action = settings.keymap.find(key, Scope::scanning);
    if (in_maze && !action) action = settings.keymap.find(key, Scope::maze);
    return action ? action : settings.keymap.find(key, Scope::window);
}

}  // namespace smartmaze
