#include "view/text/narrator.hpp"

#include "model/limits.hpp"
#include "model/play/walker_queries.hpp"
#include "model/state/game_state.hpp"
#include "view/text/direction_names.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

std::string distance(std::size_t cells, const std::string& way) {
    // Translators: a distance and a direction, as in "6 right".
    return tr_in("cells in a direction", "{0} {1}", cells, way);
}

}  // namespace

Narrator narrator_for(const GameState& state) {
    // Inside the maze, up and down on a map would mean nothing.
    const bool is_inside = state.is_first_person();
    const auto words = state.settings().get<DirectionWords>(Setting::directions);
    return {state.maze(),
            state.run(),
            state.end(),
            state.settings().get<Verbosity>(Setting::verbosity),
            is_inside && words == DirectionWords::screen ? DirectionWords::relative : words,
            is_inside ? std::optional{state.ahead()} : std::nullopt};
}

std::string Narrator::describe_outcome(const Outcome& outcome) const {
    switch (outcome.kind) {
    case Outcome::Kind::bumped:
        if (verbosity_ == Verbosity::sounds_only) return {};
        return sentences(
            {tr("Wall."), verbosity_ == Verbosity::full ? open_ways(walker().cell()) : ""});
    case Outcome::Kind::blocked:
        return verbosity_ == Verbosity::sounds_only ? ""
                                                    : describe_block(outcome.events.front().piece);
    case Outcome::Kind::not_in_a_puzzle: return tr("Not in this puzzle: it must be walked.");
    case Outcome::Kind::no_charge: return tr("No wall-passes left.");
    case Outcome::Kind::not_visited: return tr("You can only teleport to where you have been.");
    case Outcome::Kind::nothing_to_undo: return tr("Nothing to undo.");
    case Outcome::Kind::not_in_a_chase: return tr("Not in a chase.");
    case Outcome::Kind::too_long:
        return tr("A run can have at most {0} steps. Restart to walk on.", limits::steps);
    case Outcome::Kind::already_over:
        return run_.finished() ? tr("This maze is finished.") : ending();
    case Outcome::Kind::undone:
    case Outcome::Kind::walked:
    case Outcome::Kind::passed:
    case Outcome::Kind::teleported: break;
    }
    if (run_.over()) return ending();
    if (verbosity_ == Verbosity::sounds_only) return {};

    const bool is_close = run_.pursuer() && run_.pursuer()->lead() <= Pursuer::close_behind;
    return sentences({is_close ? pursuer() : "", describe_events(outcome),
                      has_tunnel(maze_.grid, outcome.path) ? tr("Through a tunnel.") : "",
                      travel(outcome), finds(outcome), minotaur(), arrival(outcome)});
}

std::string Narrator::describe_turn(Bearing faced) const {
    if (verbosity_ == Verbosity::sounds_only) return {};

    const Cell here = walker().cell();
    const Links exits = exits_by_news(maze_, walker(), walker().way_back());
    const bool faces_visited = std::ranges::any_of(exits, [&](Link exit) {
        return maze_.grid.bearing(here, exit.direction) == facing() &&
               walker().has_visited(exit.to);
    });
    return sentences(
        {turn_from(faced), faces_visited ? tr("Visited.") : "", ways_from(here, exits)});
}

std::string Narrator::turn_from(Bearing faced) const {
    const int turn = turn_between(faced, facing());
    return eighth_of(turn) == 0 ? "" : tr("Turned {0}.", relative_word(turn));
}

std::string Narrator::solution(std::optional<Direction> way) const {
    if (verbosity_ == Verbosity::sounds_only) return {};
    return way ? tr("Go {0}.", word_for(walker().cell(), *way)) : tr("Off the solution.");
}

std::string Narrator::look(Cell from, Direction way) const {
    if (verbosity_ == Verbosity::sounds_only) return {};

    const Sight sight = look_along(maze_, run_, from, way);
    const std::string length = as_sentence(stretch(sight.cells, from, way, facing()));
    switch (sight.kind) {
    case Sight::Kind::goal: return sentences({length, tr("Goal.")});
    case Sight::Kind::ball: return sentences({length, tr("Ball.")});
    case Sight::Kind::piece:
        return sentences({length, as_sentence(capitalised(describe_piece_in(
                                      sight.cell, piece_in_sight(sight.cell).value())))});
    case Sight::Kind::junction: return sentences({length, tr("Junction.")});
    case Sight::Kind::dead_end: return sentences({length, tr("Dead end.")});
    case Sight::Kind::corner:
        return sentences({length, tr("Then {0}.", word_for(sight.cell, sight.onward))});
    case Sight::Kind::fog: return sentences({sight.cells > 0 ? length : "", tr("Fog.")});
    case Sight::Kind::wall: break;
    }
    return tr("Wall.");
}

std::string Narrator::ending() const {
    if (run_.is_caught_by_piece())
        return maze_.piece_at(walker().cell()) == Piece{PieceKind::snake}
                   ? tr("A snake!")
                   : tr("The minotaur has caught you!");
    if (run_.ending() == Ending::caught) return tr("Caught!");
    if (run_.ending() == Ending::out_of_time) return tr("Time is up.");

    const Cell here = walker().cell();
    if (maze_.is_for_two()) return tr("You found each other!");
    if (end_ == End::start && maze_.is_goal(here)) return tr("You reached the goal!");
    if (end_ == End::goal && here == maze_.start) return tr("You reached the start!");
    return tr("The walkers met!");
}

std::string Narrator::travel(const Outcome& outcome) const {
    if (outcome.kind == Outcome::Kind::teleported || outcome.has(PieceKind::portal))
        return position(walker().cell());
    if (outcome.kind == Outcome::Kind::undone) return tr("Move undone.");
    if (outcome.kind == Outcome::Kind::passed)
        return tr("Through the wall. Passes left: {0}.", run_.charges());

    const Grid& grid = maze_.grid;
    const Cell from = outcome.path.front();
    if (const int floor = grid.point(walker().cell()).floor; floor != grid.point(from).floor)
        return tr("Floor {0}.", floor);
    if (outcome.steps() < 2) return {};
    if (outcome.has(PieceKind::ice) || outcome.has(PieceKind::slope))
        return tr_count("Slid {0} cell.", "Slid {0} cells.", outcome.steps());
    if (outcome.turned || view_heading_)
        return tr_count("{0} step.", "{0} steps.", outcome.steps());

    const Direction direction = grid.links(from).to(outcome.path[1])->direction;
    return as_sentence(stretch(outcome.steps(), from,
                               is_outward(direction) ? Direction::outward : direction,
                               grid.bearing(from, outcome.faced)));
}

std::string Narrator::finds(const Outcome& outcome) const {
    if (outcome.balls > 0)
        return tr("Ball {0} of {1}!", run_.balls_collected(), run_.setup().balls.size());

    const auto ball = ball_in_earshot(maze_, run_, walker().cell());
    const bool is_news =
        ball && !outcome.revisited && ball != ball_in_earshot(maze_, run_, outcome.path.front());
    return is_news && verbosity_ != Verbosity::brief ? nearest_ball(walker().cell()) : "";
}

std::string Narrator::nearest_ball(Cell cell) const {
    const auto ball = smartmaze::nearest_ball(maze_, run_, cell);
    return ball ? tr("Ball: {0}.", offset(cell, *ball)) : tr("No balls are left.");
}

std::string Narrator::balls() const {
    if (run_.setup().balls.empty()) return {};
    return tr("Balls: {0} of {1}.", run_.balls_collected(), run_.setup().balls.size());
}

std::string Narrator::pursuer() const {
    return run_.pursuer() ? tr("Pursuer {0} behind.", run_.pursuer()->lead()) : "";
}

std::string Narrator::ghost_at(Cell cell) const {
    return tr("Ghost: {0}.", offset(walker().cell(), cell));
}

std::string Narrator::bearing_to(Cell cell) const {
    return tr("Where: {0}.", offset(walker().cell(), cell));
}

std::string Narrator::arrival(const Outcome& outcome) const {
    const Cell here = walker().cell();
    const bool jumped = outcome.steps() == 0;
    const Links exits = exits_by_news(maze_, walker(), outcome.came_from());
    const std::string kind = kind_of(here, outcome.revisited && !jumped);
    const std::string turn = turn_from(walked_bearing());
    if (verbosity_ == Verbosity::brief) {
        Links onward;
        for (const Link exit : exits) {
            if (exit.to != outcome.came_from()) onward.push_back(exit);
        }
        if (onward.empty()) return sentences({tr("Dead end."), turn});
        onward = passable(maze_, run_, here, onward);

        // After a slide or a find, a bare word would be taken for the way that was walked.
        const std::string ways = words_for(here, onward);
        const bool follows_news = !outcome.events.empty() || outcome.balls > 0;
        return sentences({kind, turn,
                          onward.empty() ? ""
                          : follows_news ? tr("Open: {0}.", ways)
                                         : as_sentence(ways),
                          neighbours_of(here, outcome.came_from())});
    }

    const bool full = verbosity_ == Verbosity::full;
    const bool has_choice = maze_.is_junction(here) && (jumped || (full && outcome.revisited));
    return sentences({landmarks(here), kind, turn,
                      exits.empty() ? open_ways(here) : ways_from(here, exits, outcome.came_from()),
                      way_back(outcome), has_choice ? untried(here) : "",
                      full && !jumped ? position(here) : ""});
}

/// After one step along a corridor it goes without saying, and so it does when it is called "back".
std::string Narrator::way_back(const Outcome& outcome) const {
    const Cell here = walker().cell();
    const Links exits = maze_.exits(here);
    const auto back = outcome.came_from() ? exits.to(*outcome.came_from()) : std::nullopt;
    const bool has_turned = outcome.turned || facing() != walked_bearing();
    if (!back || exits.size() < (has_turned ? 2 : 3) ||
        is_blocked(maze_, run_.puzzle(), here, *back))
        return {};

    const std::string word = word_for(here, back->direction);
    return word == relative_word(180) ? "" : tr("Way back: {0}.", word);
}

std::string Narrator::kind_of(Cell cell, bool visited) const {
    if (maze_.is_junction(cell)) return visited ? tr("Junction, visited.") : tr("Junction.");
    if (maze_.is_dead_end(cell)) return tr("Dead end.");
    if (maze_.grid.crossings().contains(cell))
        return visited ? tr("Bridge, visited.") : tr("Bridge.");
    const bool is_end = cell == maze_.start || maze_.is_goal(cell);
    return visited && !is_end ? tr("Visited.") : "";
}

std::string Narrator::landmarks(Cell cell) const {
    std::vector<std::string> marks;
    if (cell == maze_.start) marks.push_back(tr("Start."));
    if (maze_.is_goal(cell) && !maze_.is_for_two()) marks.push_back(tr("Goal."));
    for (const Ball ball : run_.setup().balls) {
        if (ball.cell == cell && !run_.is_collected(ball)) marks.push_back(tr("Ball."));
    }
    for (const Bookmark& bookmark : run_.bookmarks()) {
        if (bookmark.cell == cell) marks.push_back(as_sentence(bookmark.name));
    }
    return sentences(marks);
}

std::string Narrator::position(Cell cell) const {
    return describe_place(maze_.grid, cell);
}

std::string Narrator::open_ways(Cell cell) const {
    if (maze_.cut.contains(cell)) return tr("Cut out.");
    const Links exits = maze_.exits(cell);
    return exits.empty() ? tr("Walled in.") : ways_from(cell, exits);
}

std::string Narrator::describe_cell(Cell cell) const {
    if (run_.is_fogged(cell)) return sentences({tr("Fog."), position(cell)});

    const bool is_here = run_.begun() && cell == walker().cell();
    const auto piece = piece_in_sight(cell);
    return sentences({piece ? as_sentence(capitalised(describe_piece_in(cell, *piece))) : "",
                      landmarks(cell), is_here ? tr("You are here.") : "",
                      kind_of(cell, !is_here && walker().has_visited(cell)), open_ways(cell),
                      position(cell)});
}

std::string Narrator::under_pen(Cell cell) const {
    const std::string place = verbosity_ == Verbosity::full
                                  ? position(cell)
                                  : as_sentence(coordinates_of(maze_.grid, cell));
    const auto piece = maze_.piece_at(cell);
    return sentences({piece ? as_sentence(capitalised(describe_piece_in(cell, *piece))) : "",
                      landmarks(cell), place,
                      verbosity_ <= Verbosity::brief ? "" : open_ways(cell)});
}

std::string Narrator::where(Cell cell) const {
    const bool relative = words_ == DirectionWords::relative;
    return sentences({position(cell), relative ? tr("Facing {0}.", compass_word(facing())) : "",
                      goal_from(cell)});
}

std::string Narrator::goal_from(Cell cell) const {
    const std::string way = offset(cell, closest_destination(maze_, end_, cell));
    const Walker& partner = run_.walker(other(end_));
    if (maze_.is_for_two()) return tr("Other walker: {0}.", offset(cell, partner.cell()));
    const bool partner_is_out = partner.cell() != partner.origin();
    return sentences(
        {end_ == End::start ? tr("Goal: {0}.", way) : tr("Start: {0}.", way),
         partner_is_out ? tr("Other walker: {0}.", offset(cell, partner.cell())) : ""});
}

std::string Narrator::corridors(Cell cell) const {
    std::vector<std::string> stretches;
    for (const Link exit : maze_.exits(cell)) {
        stretches.push_back(
            stretch(corridor_length(maze_, cell, exit.direction), cell, exit.direction, facing()));
    }
    return stretches.empty() ? open_ways(cell) : as_sentence(clauses(stretches));
}

std::string Narrator::untried(Cell cell) const {
    const Links exits = untried_exits(maze_, walker(), cell);
    return exits.empty() ? tr("All exits tried.") : tr("Untried: {0}.", words_for(cell, exits));
}

std::span<const Cell> Narrator::hinted(std::span<const Cell> route) const {
    // Ahead and back are told from where the walker stands, and would mislead after a turn.
    int stretches = words_ == DirectionWords::relative ? 1 : 3;
    std::size_t moves = 0;
    for (; stretches > 0 && moves + 1 < route.size(); --stretches)
        moves += straight_length(maze_.grid, route.subspan(moves));
    return route.first(std::min(moves + 1, route.size()));
}

std::string Narrator::hint(std::span<const Cell> route) const {
    if (route.empty()) return tr("There is no way through from here.");
    if (route.size() == 1) return tr("This maze is finished.");

    std::vector<std::string> stretches;
    for (auto rest = hinted(route); rest.size() > 1;) {
        const std::size_t moves = straight_length(maze_.grid, rest);
        stretches.push_back(stretch(rest.first(moves + 1)));
        rest = rest.subspan(moves);
    }
    return tr("Hint: {0}.", clauses(stretches));
}

std::string Narrator::stretch(std::span<const Cell> line) const {
    const Direction direction = maze_.grid.links(line[0]).to(line[1])->direction;
    return stretch(line.size() - 1, line[0], direction, facing());
}

std::string Narrator::describe_exit(Cell cell, Direction way) const {
    const auto link = maze_.grid.links(cell).towards(way);
    const bool visited = run_.begun() && link && walker().has_visited(link->to);
    if (const auto piece = link ? piece_in_sight(link->to) : std::nullopt)
        return tr("{0} ({1})", word_for(cell, way), describe_piece_in(link->to, *piece));
    if (link && !visited && maze_.grid.bridge_over(cell, link->to))
        return tr("{0} (tunnel)", word_for(cell, way));
    return visited ? tr("{0} (visited)", word_for(cell, way)) : word_for(cell, way);
}

std::string Narrator::word_for(Cell cell, Direction direction) const {
    return word_for(cell, direction, facing());
}

std::string Narrator::word_for(Cell cell, Direction direction, Bearing faced) const {
    const auto own = own_word(direction);
    if (own && (words_ != DirectionWords::relative || is_stairs(direction))) return *own;
    return word_for(maze_.grid.bearing(cell, direction), faced);
}

Bearing Narrator::facing() const {
    return view_heading_.value_or(walked_bearing());
}

Bearing Narrator::walked_bearing() const {
    return maze_.grid.bearing(walker().cell(), walker().facing());
}

std::string Narrator::word_for(Bearing bearing, Bearing faced) const {
    switch (words_) {
    case DirectionWords::compass: return compass_word(bearing);
    case DirectionWords::relative: return relative_word(turn_between(faced, bearing));
    case DirectionWords::screen: break;
    }
    return screen_word(bearing);
}

std::string Narrator::words_for(Cell cell, const Links& links) const {
    std::vector<std::string> words;
    for (const Link link : links) words.push_back(word_for(cell, link.direction));
    return listed(words);
}

std::string Narrator::stretch(std::size_t cells, Cell from, Direction direction,
                              Bearing faced) const {
    if (direction == Direction::stairs_up) return tr_count("{0} floor up", "{0} floors up", cells);
    if (direction == Direction::stairs_down)
        return tr_count("{0} floor down", "{0} floors down", cells);
    return distance(cells, word_for(from, direction, faced));
}

std::string Narrator::offset(Cell from, Cell to) const {
    std::vector<std::string> legs;
    for (const auto [cells, direction] : maze_.grid.legs(from, to))
        legs.push_back(stretch(static_cast<std::size_t>(cells), from, direction, facing()));
    return legs.empty() ? tr("here") : clauses(legs);
}

}  // namespace smartmaze
