#include "model/play/run.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include "model/adventure/world.hpp"
#include "model/limits.hpp"
#include "model/solve/route.hpp"

namespace smartmaze {
namespace {

Cell nearest_goal(const Maze& maze, Progress& progress) {
    if (maze.goals.size() == 1 || !maze.pieces.empty()) return maze.goals.front();
    const Route route = solve(maze, progress);
    return route.empty() ? maze.goals.front() : route.back();
}

bool is_beside_snake(const Maze& maze, Cell cell) {
    return std::ranges::any_of(maze.exits(cell), [&](Link exit) {
        return maze.piece_at(exit.to) == Piece{PieceKind::snake};
    });
}

}  // namespace

void Outcome::extend(const Outcome& next) {
    const auto direction_of = [](const Outcome& walk) {
        return std::get<Walk>(walk.entry.move).direction;
    };
    if (next.has(PieceKind::portal)) path = {next.path.front()};
    events.insert(events.end(), next.events.begin(), next.events.end());
    turned |= next.turned || direction_of(next) != direction_of(*this);
    revisited = next.revisited;
    stops_walk = next.stops_walk;
    balls += next.balls;
    path.insert(path.end(), next.path.begin() + 1, next.path.end());
}

std::vector<Link> path_of(const Maze& maze, Cell from, Walk walk) {
    std::vector<Link> path;
    for (auto link = maze.exits(from).towards(walk.direction); link;) {
        path.push_back(*link);
        const Links exits = maze.exits(link->to);
        const bool round_a_loop = link->to == from;
        if (walk.stride == Stride::step || exits.size() != 2 || round_a_loop) break;

        if (walk.stride == Stride::dash) {
            link = exits.onward(link->direction);
        } else {
            link = exits[0].edge == link->edge ? exits[1] : exits[0];
        }
    }
    return path;
}

Run::Run(const Maze& maze, Progress& progress) : Run{maze, nearest_goal(maze, progress)} {}

Run::Run(const Maze& maze, RunSetup setup)
    : log_{std::move(setup)}, walkers_{Walker{maze, maze.start}, Walker{maze, log_.setup.goal}},
      puzzle_{first_state(maze, maze.pieces.empty() ? log_.setup.goal : maze.goals.front())},
      is_puzzle_{!maze.pieces.empty() || mode() == Mode::adventure},
      has_fog_{mode() == Mode::fog ||
               (mode() == Mode::adventure && world_of(log_.setup.options.number).is_dark)},
      charges_{is_puzzle_ ? 0 : most_charges} {
    if (mode() == Mode::chase) pursuer_.emplace(maze.start);
    reveal_around(maze, maze.start);
    reveal_around(maze, log_.setup.goal);
}

Outcome Run::apply(const Maze& maze, const JournalEntry& entry) {
    advance(entry.at);

    const UndoPoint before{entry.walker, walker(entry.walker).checkpoint(), charges_, moves_,
                           puzzle_};
    Outcome outcome{
        Outcome::Kind::bumped, entry, before.checkpoint.facing, {before.checkpoint.cell}};
    const bool is_a_jump =
        std::holds_alternative<Teleport>(entry.move) || std::holds_alternative<Undo>(entry.move);
    if (over() && !(can_undo() && std::holds_alternative<Undo>(entry.move))) {
        outcome.kind = Outcome::Kind::already_over;
    } else if (!puzzle_allows(maze, entry.move, entry.walker)) {
        outcome.kind = Outcome::Kind::not_in_a_puzzle;
    } else if (pursuer_ && (is_a_jump || entry.walker == End::goal)) {
        outcome.kind = Outcome::Kind::not_in_a_chase;
    } else {
        std::visit([&](auto move) { make(maze, move, outcome); }, entry.move);
    }
    if (!outcome.moved()) return outcome;

    if (outcome.kind != Outcome::Kind::undone) undoable_.push_back(before);
    for (const End end : {End::start, End::goal})
        puzzle_.walkers.at(static_cast<std::size_t>(end)) = walker(end).cell();
    outcome.entry.at = elapsed();
    log_.journal.push_back(outcome.entry);
    return outcome;
}

bool Run::puzzle_allows(const Maze& maze, const Move& move, End walker) const {
    if (!is_puzzle_) return true;
    if (std::holds_alternative<Pass>(move) || (walker == End::goal && !maze.is_for_two()))
        return false;

    // Among keys and doors alone, any cell that was visited could be walked back to.
    return !std::holds_alternative<Teleport>(move) ||
           std::ranges::all_of(maze.pieces, [](const auto& each) {
               return each.second.kind == PieceKind::key || each.second.kind == PieceKind::door;
           });
}

void Run::advance(Millis now) {
    now = std::min(now, longest_run);
    for (auto at = next_event(); at && *at <= now; at = next_event()) {
        log_.elapsed = *at;
        if (at == setup().limit()) {
            ending_ = Ending::out_of_time;
        } else {
            pursued_until_ = *at;
            pursuer_->step();
            if (pursuer_->lead() == 0) ending_ = Ending::caught;
        }
    }
    if (!over()) log_.elapsed = std::max(log_.elapsed, now);
}

std::optional<Millis> Run::next_event() const {
    if (over()) return std::nullopt;

    const auto limit = setup().limit();
    const auto period = pursuer_ ? Pursuer::period(setup().pursuer_speed) : std::nullopt;
    if (!period) return limit;
    return std::min(pursued_until_ + *period, limit.value_or(Millis::max()));
}

void Run::set_time_limit_scale(TimeLimitScale time_limit_scale) {
    if (over() || setup().base_time_limit == Millis{0}) return;

    const TimeLimitScale before = std::exchange(log_.setup.time_limit_scale, time_limit_scale);
    if (const auto limit = setup().limit(); limit && *limit <= elapsed())
        log_.setup.time_limit_scale = before;
}

bool Run::is_collected(Ball ball) const {
    return walker(End::start).has_visited(ball.cell) || walker(End::goal).has_visited(ball.cell);
}

std::size_t Run::balls_collected() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(setup().balls, [&](Ball ball) { return is_collected(ball); }));
}

std::size_t Run::bytes() const {
    return journal().size() * (sizeof(JournalEntry) + sizeof(UndoPoint)) +
           setup().options.ghost.size() * sizeof(GhostPosition) + walkers_[0].bytes() +
           walkers_[1].bytes();
}

bool Run::is_worth_keeping() const {
    return begun() || !bookmarks().empty() || aids().any() || setup().options != RunOptions{};
}

void Run::make(const Maze& maze, Walk move, Outcome& outcome) {
    const std::vector<Link> path = path_of(maze, outcome.path.front(), move);
    if (steps_ + path.size() > limits::steps) {
        // The corridor may run on past the goal, and only the steps up to there count.
        const auto room = std::span{path}.first(limits::steps - steps_);
        const auto ends_run = [&](Link link) {
            return is_arrival(maze, outcome.entry.walker, link.to);
        };
        outcome.kind = Outcome::Kind::too_long;
        if (std::ranges::none_of(room, ends_run)) return;
    }
    for (const Link link : path) {
        if (maze.pieces.empty()) {
            step(maze, link, outcome);
        } else if (!step_among_pieces(maze, link, outcome)) {
            break;
        }

        ++moves_;

        outcome.kind = Outcome::Kind::walked;
        outcome.turned |= move.stride == Stride::drift && link.direction != move.direction;
        if (over() || outcome.stops_walk) break;
    }
}

void Run::make(const Maze& maze, Pass move, Outcome& outcome) {
    const auto link = maze.grid.links(outcome.path.front()).towards(move.direction);
    if (!link || maze.cut.contains(link->to)) return;
    if (is_stairs(move.direction) && !maze.is_open(*link)) return;  // a ceiling is no inner wall

    if (maze.is_open(*link)) {
        outcome.entry.move = Walk{move.direction};
        return make(maze, Walk{move.direction}, outcome);
    }
    if (charges_ == 0 || steps_ == limits::steps) {
        outcome.kind = charges_ == 0 ? Outcome::Kind::no_charge : Outcome::Kind::too_long;
        return;
    }

    --charges_;
    ++moves_;
    outcome.kind = Outcome::Kind::passed;
    if (pursuer_) pursuer_->wait_at_wall();
    step(maze, *link, outcome);
}

void Run::make(const Maze& maze, Teleport move, Outcome& outcome) {
    Walker& mover = walker_to_move(outcome.entry.walker);
    outcome.revisited = mover.has_visited(move.to);
    outcome.kind = outcome.revisited ? Outcome::Kind::teleported : Outcome::Kind::not_visited;
    if (!outcome.revisited) return;

    // Par is counted by walking, so in a level a jump counts as the walk that it saves.
    moves_ += mode() == Mode::adventure
                  ? moves_in(shortest_route(maze, mover.cell(), std::array{move.to})).value_or(1)
                  : 1;
    mover.jump(move.to);
    if (is_arrival(maze, outcome.entry.walker, move.to)) ending_ = Ending::arrived;
}

void Run::make(const Maze& /*maze*/, Undo /*move*/, Outcome& outcome) {
    outcome.kind = undoable_.empty() ? Outcome::Kind::nothing_to_undo : Outcome::Kind::undone;
    if (undoable_.empty()) return;

    // The steps and the time stay spent, or looking down every corridor would be free.
    const UndoPoint before = undoable_.back();
    undoable_.pop_back();
    walker_to_move(before.walker).rewind(before.checkpoint);
    charges_ = before.charges;
    moves_ = before.moves;
    puzzle_ = before.puzzle;
    ending_ = Ending::none;
    outcome.entry.walker = before.walker;
}

bool Run::step_among_pieces(const Maze& maze, Link link, Outcome& outcome) {
    const End end = outcome.entry.walker;
    const Turn turn = take_turn(maze, puzzle_, end, link);
    if (steps_ + turn.links.size() > limits::steps || turn.result == Turn::Result::blocked) {
        // A dash or a drift that is under way only stops short.
        if (outcome.moved()) return false;
        outcome.kind = turn.links.empty() ? Outcome::Kind::blocked : Outcome::Kind::too_long;
        outcome.events = turn.events;
        return false;
    }

    puzzle_ = turn.state;
    for (const Link taken : turn.links) step(maze, taken, outcome);
    outcome.events = turn.events;
    if (turn.has_jumped()) {
        outcome.revisited = walker(end).has_visited(turn.cell());
        outcome.path = {turn.cell()};
        walker_to_move(end).jump(turn.cell());
        reveal_around(maze, turn.cell());
        if (pursuer_) pursuer_->follow(turn.cell());
    }
    if (turn.result == Turn::Result::arrived) ending_ = Ending::arrived;
    if (turn.result == Turn::Result::caught) ending_ = Ending::caught;

    const bool is_hunted = puzzle_.minotaur != PuzzleState::nowhere &&
                           maze.grid.floor_of(puzzle_.minotaur) == maze.grid.floor_of(turn.cell());
    outcome.stops_walk = !turn.events.empty() || is_hunted || is_beside_snake(maze, turn.cell());
    return true;
}

void Run::step(const Maze& maze, Link link, Outcome& outcome) {
    const auto ball = std::ranges::find(setup().balls, link.to, &Ball::cell);
    if (ball != setup().balls.end() && !is_collected(*ball)) {
        ++outcome.balls;
        if (!is_puzzle_) charges_ = std::min(charges_ + 1, most_charges);
    }

    Walker& mover = walker_to_move(outcome.entry.walker);
    outcome.revisited = mover.has_visited(link.to);
    outcome.path.push_back(link.to);
    mover.step(maze, link);
    ++steps_;
    reveal_around(maze, link.to);

    if (maze.pieces.empty() && is_arrival(maze, outcome.entry.walker, link.to)) {
        ending_ = Ending::arrived;
    } else if (pursuer_) {
        pursuer_->follow(link.to);
        if (setup().pursuer_speed == PursuerSpeed::with_player && steps_ % 2 == 0) pursuer_->step();
        if (pursuer_->lead() == 0) ending_ = Ending::caught;
    }
}

void Run::reveal_around(const Maze& maze, Cell cell) {
    if (!has_fog_) return;

    seen_.insert(cell);
    for (const Link exit : maze.exits(cell)) {
        if (is_stairs(exit.direction)) continue;

        std::optional link = exit;
        for (std::size_t cells = 0; link && cells < sight_in_fog; ++cells) {
            seen_.insert(link->to);
            link = maze.exits(link->to).onward(link->direction);
        }
    }
}

bool Run::is_arrival(const Maze& maze, End end, Cell cell) const {
    if (cell == walker(other(end)).cell()) return true;
    return end == End::start ? maze.is_goal(cell) : cell == maze.start;
}

}  // namespace smartmaze
