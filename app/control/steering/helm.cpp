#include "app/control/steering/helm.hpp"

#include "model/play/lookout.hpp"
#include "view/narration/status_line.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {
namespace {

bool ignores_walls(const State& state) {
    return state.drawing() || state.cursor || state.passing;
}

/// For what ignores walls. Every cell could have stairs, so only those that it has are among them.
Links ways_through_walls(const State& state) {
    Links ways;
    for (const Link link : state.maze().grid.links(state.focus())) {
        if (!is_stairs(link.direction) || state.maze().is_open(link)) ways.push_back(link);
    }
    return ways;
}

}  // namespace

std::vector<Direction> ways_on_offer(const State& state) {
    if (!ignores_walls(state)) return exits_from_left(state.maze(), state.walker());

    std::vector<Direction> ways;
    const Links links =
        state.passing ? ways_through_walls(state) : state.maze().grid.links(state.focus());
    for (const Link link : links) ways.push_back(link.direction);
    return ways;
}

void Helm::arrow(Bearing arrow, std::optional<Stride> stride) {
    if (state_.steering() == Steering::relative) return relative_arrow(arrow, stride);
    if (const auto way = std::exchange(state_.fork, {}).way_for(arrow))
        return go(*way, stride ? stride : fork_stride_);

    const Fork fork = fork_here(arrow, stride);
    if (fork.branches.empty()) return go(way_regardless(arrow), stride);
    if (fork.branches.size() == 1) return go(fork.branches.front().way, stride);

    state_.fork = fork;
    fork_stride_ = stride;
    desk_.play({Cue::junction});
    for (const auto [key, way] : fork.branches) {
        const auto action =
            std::array{Action::up, Action::right, Action::down, Action::left}.at(quarter_of(key));
        desk_.say(tr("{0} for {1}.", key_for(action, state_.settings.keymap),
                     state_.narrator().offer(state_.focus(), way)));
    }
}

Fork Helm::fork_here(Bearing arrow, std::optional<Stride> stride) const {
    const Maze& maze = state_.maze();
    const Cell here = state_.focus();
    const bool by_the_screen = state_.arrows_go_by_screen();
    if (!ignores_walls(state_))
        return fork_for(maze.grid, here, maze.exits(here), arrow, by_the_screen);

    Fork fork = fork_for(maze.grid, here, ways_through_walls(state_), arrow, by_the_screen);

    // What only looks around gets everywhere without being asked.
    const bool acts =
        state_.passing || state_.pen_down || (state_.drawing() && stride == Stride::dash);
    if (!acts && fork.branches.size() > 1) fork.branches.resize(by_the_screen ? 1 : 0);
    return fork;
}

Direction Helm::way_regardless(Bearing arrow) const {
    const Grid& grid = state_.maze().grid;
    if (state_.arrows_go_by_screen())
        arrow = (arrow + 360 - grid.bearing(state_.focus(), Direction::outward)) % 360;
    return grid.direction_towards(state_.focus(), arrow);
}

void Helm::go(Direction direction, std::optional<Stride> stride) {
    if (state_.drawing() && stride == Stride::dash) return drawing_.flip(direction);
    if (state_.drawing()) return drawing_.move(direction);
    if (state_.cursor) return move_cursor(*state_.cursor, direction);
    playing_.walk(direction, stride.value_or(state_.settings.get<Stride>(Setting::stride)));
}

void Helm::set_mover(Mover mover) {
    if (mover == Mover::goal && state_.run().pursuer()) return desk_.say(tr("Not in a chase."));

    const bool was_drawing = state_.drawing();
    desk_.set_mover(mover);

    if (state_.drawing()) {
        desk_.say(sentences({tr("Drawing."), pen_status(state_)}));
        return desk_.say(state_.narrator().position(state_.pen));
    }
    if (was_drawing) {
        desk_.say(tr("Playing."));
    } else {
        desk_.say(mover == Mover::start ? tr("Start's walker.") : tr("Goal's walker."));
    }
    desk_.say(state_.narrator().position(state_.focus()));
    desk_.say(state_.narrator().open_ways(state_.focus()));
}

void Helm::toggle_review() {
    if (state_.cursor) {
        back_out();
        return;
    }
    state_.cursor = state_.walker().cell();
    desk_.presenter.focus_maze();
    desk_.say(tr("Review cursor. {0} returns.", key_for(Action::escape, state_.settings.keymap)));
}

void Helm::toggle_first_person() {
    const bool is_on = !state_.settings.get<bool>(Setting::first_person);
    state_.settings.set(Setting::first_person, is_on ? 1 : 0);
    state_.cursor.reset();
    if (is_on && state_.drawing()) desk_.set_mover(Mover::start);
    desk_.presenter.focus_maze();
    desk_.say(sentences({is_on ? as_sentence(label_of(Action::first_person).name) : tr("Map."),
                         state_.narrator().open_ways(state_.focus())}));
}

bool Helm::back_out() {
    if (!state_.fork.branches.empty()) {
        state_.fork = {};
        desk_.say(state_.narrator().open_ways(state_.focus()));
    } else if (state_.cursor) {
        state_.cursor.reset();
        desk_.say(sentences({tr("Playing."), state_.narrator().open_ways(state_.focus())}));
    } else if (state_.passing) {
        playing_.ready_pass();
    } else if (state_.pen_down) {
        drawing_.toggle_pen();
    } else {
        return false;
    }
    return true;
}

void Helm::settle() {
    const std::pair place{state_.revision, state_.focus()};
    const bool has_moved = std::exchange(offered_at_, place) != place;
    const Steering steering = state_.steering();
    if (has_moved || steering != Steering::arrows) state_.fork = {};
    if (steering == Steering::arrows || state_.replay ||
        (state_.run().over() && !ignores_walls(state_))) {
        state_.chosen.reset();
        return;
    }
    const auto ways = ways_on_offer(state_);
    const bool still_stands = state_.chosen && std::ranges::count(ways, *state_.chosen) > 0;
    if (still_stands && (!has_moved || ignores_walls(state_))) return;

    state_.chosen =
        ignores_walls(state_) ? ways.front() : likeliest_exit(state_.maze(), state_.walker());
    // In a corridor the way on needs no saying, unless the view has turned to it.
    const Bearing facing = state_.maze().grid.bearing(state_.focus(), state_.walker().facing());
    if (state_.is_inside() && ways.size() <= 2 &&
        std::abs(turn_between(facing, state_.heading())) > 45) {
        desk_.say(tr("Turned {0}.", state_.narrator().word_for(state_.focus(), *state_.chosen)));
    }
    if (steering == Steering::relative && state_.chosen && ways.size() > 2) {
        desk_.say(tr("Next: {0}.", state_.narrator().offer(state_.focus(), *state_.chosen)));
    }
}

void Helm::relative_arrow(Bearing arrow, std::optional<Stride> stride) {
    if (arrow == 90 || arrow == 270) return choose_next(arrow == 90);

    const Grid& grid = state_.maze().grid;
    const Direction ahead = state_.chosen.value_or(state_.walker().facing());
    if (arrow == 0) return go(ahead, stride);
    if (!ignores_walls(state_)) return playing_.step_back();

    if (is_stairs(ahead))
        return go(ahead == Direction::stairs_up ? Direction::stairs_down : Direction::stairs_up,
                  stride);
    go(grid.direction_towards(state_.focus(), (*arrow_of(ahead) + 180) % 360), stride);
}

void Helm::choose_next(bool to_the_right) {
    const auto ways = ways_on_offer(state_);
    if (!state_.chosen) return desk_.say(state_.narrator().open_ways(state_.focus()));

    const auto index =
        static_cast<std::size_t>(std::ranges::find(ways, *state_.chosen) - ways.begin());
    state_.chosen = ways[(index + (to_the_right ? 1 : ways.size() - 1)) % ways.size()];
    desk_.say(as_sentence(state_.narrator().offer(state_.focus(), *state_.chosen)));
}

void Helm::move_cursor(Cell from, Direction direction) {
    const auto link = state_.maze().grid.links(from).towards(direction);
    if (!link) {
        desk_.play({Cue::bump});
        return desk_.say(tr("Edge."));
    }
    state_.cursor = link->to;
    if (!state_.maze().is_open(*link) && !state_.run().is_fogged(from))
        desk_.say(tr("Over a wall."));
    desk_.say(state_.narrator().survey(link->to));
}

}  // namespace smartmaze
