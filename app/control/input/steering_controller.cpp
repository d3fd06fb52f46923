#include "app/control/input/steering_controller.hpp"

#include "model/play/walker_queries.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/room_text.hpp"
#include "view/text/status_line.hpp"

namespace smartmaze {
namespace {

bool ignores_walls(const GameState& state) {
    return state.drawing() || state.play.cursor || state.play.passing;
}

/// Every link of the focused cell, but for stairs that have not been built.
Links ways_through_walls(const GameState& state) {
    Links ways;
    for (const Link link : state.maze().grid.links(state.focus())) {
        if (!is_stairs(link.direction) || state.maze().is_open(link)) ways.push_back(link);
    }
    return ways;
}

}  // namespace

std::vector<Direction> available_directions(const GameState& state) {
    if (!ignores_walls(state)) return exits_from_left(state.maze(), state.walker());

    std::vector<Direction> ways;
    const Links links =
        state.play.passing ? ways_through_walls(state) : state.maze().grid.links(state.focus());
    for (const Link link : links) ways.push_back(link.direction);
    return ways;
}

void SteeringController::arrow(Bearing arrow, std::optional<Stride> stride) {
    use_keys_of(false);
    if (state_.steering() == Steering::relative && !state_.lab)
        return relative_arrow(arrow, stride);
    absolute_arrow(arrow, stride);
}

void SteeringController::absolute_arrow(Bearing arrow, std::optional<Stride> stride) {
    if (const auto way = std::exchange(input_.arrow_choice, {}).way_for(arrow))
        return go(*way, stride ? stride : choice_stride_);

    const ArrowChoice choice = choice_for(arrow, stride);
    if (choice.branches.empty()) return go(direction_ignoring_walls(arrow), stride);
    if (choice.branches.size() == 1) return go(choice.branches.front().way, stride);

    input_.arrow_choice = choice;
    choice_stride_ = stride;
    feedback_.play({Cue::notice});
    for (const auto [key, way] : choice.branches) {
        const auto action =
            std::array{Action::up, Action::right, Action::down, Action::left}.at(quarter_of(key));
        say(tr("{0} for {1}.", key_name(action), narrator().describe_exit(state_.focus(), way)));
    }
}

void SteeringController::use_keys_of(bool partner) {
    if (state_.drawing() || !state_.maze().is_for_two()) return;
    const End walker =
        state_.own_walker().value_or(partner ? other(input_.arrows_walker) : input_.arrows_walker);
    if (walker == state_.end()) return;

    documents_.set_mover(walker == End::start ? Mover::start : Mover::goal);
    input_.arrow_choice = {};
}

void SteeringController::partner_arrow(Bearing arrow) {
    use_keys_of(true);
    absolute_arrow(arrow, std::nullopt);
}

void SteeringController::slant(Direction direction) {
    use_keys_of(false);

    constexpr int tolerance = 30;
    const auto bearing =
        state_.ahead() + static_cast<Bearing>(eighth_of(bearing_at_top(direction))) * 45;
    input_.arrow_choice = {};
    go(side_towards(state_.maze().grid, state_.focus(), bearing, tolerance).value_or(direction));
}

/// Whether Up means up the screen in a cell where it would otherwise turn with the maze.
bool SteeringController::arrows_follow_screen() const {
    return state_.settings().get<bool>(Setting::screen_arrows) &&
           state_.maze().grid.up_arrow_bearing(state_.focus());
}

ArrowChoice SteeringController::choice_for(Bearing arrow, std::optional<Stride> stride) const {
    const Maze& maze = state_.maze();
    const Cell here = state_.focus();
    const bool by_the_screen = arrows_follow_screen();
    if (!ignores_walls(state_)) {
        const Links exits = maze.exits(here);
        const ArrowChoice choice = arrow_choice_for(maze.grid, here, exits, arrow, by_the_screen);
        return choice.branches.empty() && !by_the_screen ? slanting_choice_for(exits, arrow)
                                                         : choice;
    }

    ArrowChoice choice =
        arrow_choice_for(maze.grid, here, ways_through_walls(state_), arrow, by_the_screen);

    // The review cursor and a lifted pen change nothing, so they take the first way unasked.
    const bool acts = state_.play.passing || state_.editor.pen_down ||
                      (state_.drawing() && stride == Stride::dash);
    if (!acts && choice.branches.size() > 1) choice.branches.resize(by_the_screen ? 1 : 0);
    return choice;
}

Direction SteeringController::direction_ignoring_walls(Bearing arrow) const {
    const Grid& grid = state_.maze().grid;
    if (arrows_follow_screen())
        arrow = (arrow + 360 - grid.up_arrow_bearing(state_.focus()).value()) % 360;
    return grid.direction_towards(state_.focus(), arrow);
}

void SteeringController::go(Direction direction, std::optional<Stride> stride) {
    if (state_.drawing() && stride == Stride::dash) return editor_.flip(direction);
    if (state_.drawing()) return editor_.move(direction);
    if (state_.play.cursor) return move_cursor(*state_.play.cursor, direction);
    if (!state_.lab)
        play_.walk(direction, stride.value_or(state_.settings().get<Stride>(Setting::stride)));
}

void SteeringController::set_mover(Mover mover) {
    if (state_.is_in_round() && (!state_.maze().is_for_two() || state_.own_walker()))
        return say(not_during_a_round());
    if (mover == Mover::goal && state_.run().pursuer()) return say(tr("Not in a chase."));

    if (mover == Mover::goal && !state_.run().puzzle_allows(state_.maze(), Walk{}, End::goal))
        return say(tr("Not in this puzzle: it must be walked."));

    const bool was_drawing = state_.drawing();
    documents_.set_mover(mover);
    input_.arrows_walker = state_.end();

    if (state_.drawing()) {
        say(sentences({tr("Drawing."), pen_status(state_)}));
        return say(narrator().position(state_.editor.pen));
    }
    if (was_drawing) {
        say(tr("Playing."));
    } else {
        say(mover == Mover::start ? tr("Start's walker.") : tr("Goal's walker."));
    }
    say(narrator().position(state_.focus()));
    say(open_ways());
}

void SteeringController::toggle_review() {
    if (state_.play.cursor) {
        back_out();
        return;
    }
    play_.set_cursor(state_.focus());
    feedback_.focus_maze();
    say(tr("Review cursor. {0} returns.", key_name(Action::escape)));
    if (state_.lab) say(describe_cell_in_lab(state_, state_.focus()));
}

void SteeringController::toggle_first_person() {
    const bool is_on = settings_.toggle(Setting::first_person);
    play_.set_cursor(std::nullopt);
    if (is_on && state_.drawing()) documents_.set_mover(Mover::start);
    feedback_.focus_maze();
    say(sentences(
        {is_on ? as_sentence(label_of(Action::first_person).name) : tr("Map."), open_ways()}));
    if (!state_.drawing()) feedback_.play_all(sounds_of_ways(state_));
}

bool SteeringController::back_out() {
    if (!input_.arrow_choice.branches.empty()) {
        input_.arrow_choice = {};
        say(open_ways());
    } else if (state_.play.cursor) {
        play_.set_cursor(std::nullopt);
        say(state_.lab ? sentences({tr("Paused."), describe_step(state_)})
                       : sentences({tr("Playing."), open_ways()}));
    } else if (state_.play.passing) {
        play_.toggle_pass();
    } else if (state_.editor.pen_down) {
        editor_.toggle_pen();
    } else {
        return false;
    }
    return true;
}

void SteeringController::update() {
    const std::pair place{state_.revision(), state_.focus()};
    const bool has_moved = std::exchange(input_.chosen_at, place) != place;
    if (!state_.run().begun() && state_.end() == End::start) input_.arrows_walker = End::start;
    const Steering steering = state_.steering();
    if (has_moved || steering != Steering::arrows) input_.arrow_choice = {};
    if (steering == Steering::arrows || state_.replay ||
        (state_.run().over() && !ignores_walls(state_))) {
        input_.chosen_exit.reset();
        return;
    }
    const auto ways = available_directions(state_);
    const bool still_stands =
        input_.chosen_exit && std::ranges::count(ways, *input_.chosen_exit) > 0;
    if (still_stands && (!has_moved || ignores_walls(state_))) return;

    input_.chosen_exit =
        ignores_walls(state_) ? ways.front() : likeliest_exit(state_.maze(), state_.walker());

    // In a corridor the way on needs no saying, and in the 3D view it is ahead, unless it is
    // stairs.
    if (steering != Steering::relative || !input_.chosen_exit) return;
    if (state_.is_first_person() ? is_stairs(*input_.chosen_exit) : ways.size() > 2)
        say(tr("Next: {0}.", narrator().describe_exit(state_.focus(), *input_.chosen_exit)));
}

void SteeringController::relative_arrow(Bearing arrow, std::optional<Stride> stride) {
    if (arrow == 90 || arrow == 270) return choose_next(arrow == 90);

    const Grid& grid = state_.maze().grid;
    const Direction ahead = input_.chosen_exit.value_or(state_.walker().facing());
    if (arrow == 0) return go(ahead, stride);
    if (!ignores_walls(state_)) return play_.step_back();

    if (is_stairs(ahead))
        return go(ahead == Direction::stairs_up ? Direction::stairs_down : Direction::stairs_up,
                  stride);
    go(grid.direction_towards(state_.focus(), (*arrow_of(ahead) + 180) % 360), stride);
}

void SteeringController::choose_next(bool to_the_right) {
    const auto ways = available_directions(state_);
    if (!input_.chosen_exit) return say(open_ways());

    const Bearing faced = state_.ahead();
    const auto index =
        static_cast<std::size_t>(std::ranges::find(ways, *input_.chosen_exit) - ways.begin());
    input_.chosen_exit = ways[(index + (to_the_right ? 1 : ways.size() - 1)) % ways.size()];
    if (!state_.is_first_person() || is_stairs(*input_.chosen_exit) || ignores_walls(state_))
        return say(as_sentence(narrator().describe_exit(state_.focus(), *input_.chosen_exit)));

    say(narrator().describe_turn(faced));
    feedback_.play_all(sounds_of_ways(state_));
}

void SteeringController::move_cursor(Cell from, Direction direction) {
    const auto link = state_.maze().grid.links(from).towards(direction);
    if (!link) {
        feedback_.play({Cue::bump});
        return say(tr("Edge."));
    }
    play_.set_cursor(link->to);
    if (state_.lab) return say(describe_cell_in_lab(state_, link->to));
    if (!state_.maze().is_open(*link) && !state_.run().is_fogged(from)) say(tr("Over a wall."));
    say(narrator().describe_cell(link->to));
    if (state_.play.shows_solution && std::ranges::count(state_.play.solution, link->to) > 0)
        say(tr("On the solution."));
}

}  // namespace smartmaze
