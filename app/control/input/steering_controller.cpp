#include "app/control/input/steering_controller.hpp"

#include "model/play/walker_queries.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

bool ignores_walls(const GameState& state) {
    return state.drawing() || state.cursor || state.passing;
}

/// For what ignores walls. Every cell could have stairs, so only those that it has are among them.
Links ways_through_walls(const GameState& state) {
    Links ways;
    for (const Link link : state.maze().grid.links(state.focus())) {
        if (!is_stairs(link.direction) || state.maze().is_open(link)) ways.push_back(link);
    }
    return ways;
}

}  // namespace

std::vector<Direction> ways_on_offer(const GameState& state) {
    if (!ignores_walls(state)) return exits_from_left(state.maze(), state.walker());

    std::vector<Direction> ways;
    const Links links =
        state.passing ? ways_through_walls(state) : state.maze().grid.links(state.focus());
    for (const Link link : links) ways.push_back(link.direction);
    return ways;
}

void SteeringController::arrow(Bearing arrow, std::optional<Stride> stride) {
    if (state_.steering() == Steering::relative) return relative_arrow(arrow, stride);
    if (const auto way = std::exchange(state_.fork, {}).way_for(arrow))
        return go(*way, stride ? stride : fork_stride_);

    const ArrowChoice fork = fork_here(arrow, stride);
    if (fork.branches.empty()) return go(way_regardless(arrow), stride);
    if (fork.branches.size() == 1) return go(fork.branches.front().way, stride);

    state_.fork = fork;
    fork_stride_ = stride;
    context_.play({Cue::junction});
    for (const auto [key, way] : fork.branches) {
        const auto action =
            std::array{Action::up, Action::right, Action::down, Action::left}.at(quarter_of(key));
        context_.say(tr("{0} for {1}.", key_for(action, state_.settings.keymap),
                        state_.narrator().offer(state_.focus(), way)));
    }
}

ArrowChoice SteeringController::fork_here(Bearing arrow, std::optional<Stride> stride) const {
    const Maze& maze = state_.maze();
    const Cell here = state_.focus();
    const bool by_the_screen = state_.arrows_go_by_screen();
    if (!ignores_walls(state_))
        return arrow_choice_for(maze.grid, here, maze.exits(here), arrow, by_the_screen);

    ArrowChoice fork =
        arrow_choice_for(maze.grid, here, ways_through_walls(state_), arrow, by_the_screen);

    // What only looks around gets everywhere without being asked.
    const bool acts =
        state_.passing || state_.pen_down || (state_.drawing() && stride == Stride::dash);
    if (!acts && fork.branches.size() > 1) fork.branches.resize(by_the_screen ? 1 : 0);
    return fork;
}

Direction SteeringController::way_regardless(Bearing arrow) const {
    const Grid& grid = state_.maze().grid;
    if (state_.arrows_go_by_screen())
        arrow = (arrow + 360 - grid.bearing(state_.focus(), Direction::outward)) % 360;
    return grid.direction_towards(state_.focus(), arrow);
}

void SteeringController::go(Direction direction, std::optional<Stride> stride) {
    if (state_.drawing() && stride == Stride::dash) return editor_.flip(direction);
    if (state_.drawing()) return editor_.move(direction);
    if (state_.cursor) return move_cursor(*state_.cursor, direction);
    play_.walk(direction, stride.value_or(state_.settings.get<Stride>(Setting::stride)));
}

void SteeringController::set_mover(Mover mover) {
    if (mover == Mover::goal && state_.run().pursuer()) return context_.say(tr("Not in a chase."));

    const bool was_drawing = state_.drawing();
    context_.set_mover(mover);

    if (state_.drawing()) {
        context_.say(sentences({tr("Drawing."), pen_status(state_)}));
        return context_.say(state_.narrator().position(state_.pen));
    }
    if (was_drawing) {
        context_.say(tr("Playing."));
    } else {
        context_.say(mover == Mover::start ? tr("Start's walker.") : tr("Goal's walker."));
    }
    context_.say(state_.narrator().position(state_.focus()));
    context_.say(state_.narrator().open_ways(state_.focus()));
}

void SteeringController::toggle_review() {
    if (state_.cursor) {
        back_out();
        return;
    }
    state_.cursor = state_.walker().cell();
    context_.presenter.focus_maze();
    context_.say(
        tr("Review cursor. {0} returns.", key_for(Action::escape, state_.settings.keymap)));
}

void SteeringController::toggle_first_person() {
    const bool is_on = !state_.settings.get<bool>(Setting::first_person);
    state_.settings.set(Setting::first_person, is_on ? 1 : 0);
    state_.cursor.reset();
    if (is_on && state_.drawing()) context_.set_mover(Mover::start);
    context_.presenter.focus_maze();
    context_.say(sentences({is_on ? as_sentence(label_of(Action::first_person).name) : tr("Map."),
                            state_.narrator().open_ways(state_.focus())}));
}

bool SteeringController::back_out() {
    if (!state_.fork.branches.empty()) {
        state_.fork = {};
        context_.say(state_.narrator().open_ways(state_.focus()));
    } else if (state_.cursor) {
        state_.cursor.reset();
        context_.say(sentences({tr("Playing."), state_.narrator().open_ways(state_.focus())}));
    } else if (state_.passing) {
        play_.ready_pass();
    } else if (state_.pen_down) {
        editor_.toggle_pen();
    } else {
        return false;
    }
    return true;
}

void SteeringController::update() {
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
    if (state_.is_first_person() && ways.size() <= 2 &&
        std::abs(turn_between(facing, state_.heading())) > 45) {
        context_.say(tr("Turned {0}.", state_.narrator().word_for(state_.focus(), *state_.chosen)));
    }
    if (steering == Steering::relative && state_.chosen && ways.size() > 2) {
        context_.say(tr("Next: {0}.", state_.narrator().offer(state_.focus(), *state_.chosen)));
    }
}

void SteeringController::relative_arrow(Bearing arrow, std::optional<Stride> stride) {
    if (arrow == 90 || arrow == 270) return choose_next(arrow == 90);

    const Grid& grid = state_.maze().grid;
    const Direction ahead = state_.chosen.value_or(state_.walker().facing());
    if (arrow == 0) return go(ahead, stride);
    if (!ignores_walls(state_)) return play_.step_back();

    if (is_stairs(ahead))
        return go(ahead == Direction::stairs_up ? Direction::stairs_down : Direction::stairs_up,
                  stride);
    go(grid.direction_towards(state_.focus(), (*arrow_of(ahead) + 180) % 360), stride);
}

void SteeringController::choose_next(bool to_the_right) {
    const auto ways = ways_on_offer(state_);
    if (!state_.chosen) return context_.say(state_.narrator().open_ways(state_.focus()));

    const auto index =
        static_cast<std::size_t>(std::ranges::find(ways, *state_.chosen) - ways.begin());
    state_.chosen = ways[(index + (to_the_right ? 1 : ways.size() - 1)) % ways.size()];
    context_.say(as_sentence(state_.narrator().offer(state_.focus(), *state_.chosen)));
}

void SteeringController::move_cursor(Cell from, Direction direction) {
    const auto link = state_.maze().grid.links(from).towards(direction);
    if (!link) {
        context_.play({Cue::bump});
        return context_.say(tr("Edge."));
    }
    state_.cursor = link->to;
    if (!state_.maze().is_open(*link) && !state_.run().is_fogged(from))
        context_.say(tr("Over a wall."));
    context_.say(state_.narrator().describe_cell(link->to));
}

}  // namespace smartmaze
