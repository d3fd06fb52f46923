#include "model/play/run.hpp"

#include "model/solve/route.hpp"

namespace smartmaze {
namespace {

Cell nearest_goal(const Maze& maze, Progress& progress) {
    if (maze.goals.size() == 1) return maze.goals.front();
    const Route route = solve(maze, progress);
    return route.empty() ? maze.goals.front() : route.back();
}

}  // namespace

std::vector<Link> path_of(const Maze& maze, Cell from, Walk walk) {
    std::vector<Link> path;
    for (auto link = maze.exits(from).towards(walk.direction); link;) {
        path.push_back(*link);
        const Links exits = maze.exits(link->to);
        const bool round_a_loop = link->to == from;
        if (walk.stride == Stride::step || exits.size() != 2 || round_a_loop) break;

        if (walk.stride == Stride::dash) {
            link = exits.towards(walk.direction);
        } else {
            link = exits[0].edge == link->edge ? exits[1] : exits[0];
        }
    }
    return path;
}

Run::Run(const Maze& maze, Progress& progress) : Run{maze, nearest_goal(maze, progress)} {}

Run::Run(const Maze& maze, Cell goal) : walkers_{Walker{maze, maze.start}, Walker{maze, goal}} {}

Outcome Run::apply(const Maze& maze, const Entry& entry) {
    if (finished_) return {Outcome::Kind::already_over, entry};

    Outcome outcome{Outcome::Kind::bumped, entry, walker(entry.walker).facing()};
    std::visit([&](auto move) { make(maze, move, outcome); }, entry.move);
    if (outcome.moved()) {
        journal_.push_back(entry);
        elapsed = entry.at;
        finished_ = has_arrived(maze, entry.walker);
    }
    return outcome;
}

Walker& Run::mover(const Outcome& outcome) {
    return walkers_[static_cast<std::size_t>(outcome.entry.walker)];
}

void Run::make(const Maze& maze, Walk move, Outcome& outcome) {
    for (const Link link : path_of(maze, mover(outcome).cell(), move)) {
        outcome.kind = Outcome::Kind::walked;
        outcome.turned |= link.direction != move.direction;
        step(link, outcome);
        if (has_arrived(maze, outcome.entry.walker)) break;
    }
}

void Run::make(const Maze& maze, Pass move, Outcome& outcome) {
    const auto link = maze.grid.links(mover(outcome).cell()).towards(move.direction);
    if (!link || maze.cut.contains(link->to)) return;
    if (maze.is_open(*link)) return make(maze, Walk{move.direction}, outcome);

    if (charges_ == 0) {
        outcome.kind = Outcome::Kind::no_charge;
        return;
    }
    --charges_;
    outcome.kind = Outcome::Kind::passed;
    step(*link, outcome);
}

void Run::make(const Maze& /*maze*/, Teleport move, Outcome& outcome) {
    outcome.revisited = mover(outcome).has_visited(move.to);
    outcome.kind = outcome.revisited ? Outcome::Kind::teleported : Outcome::Kind::not_visited;
    if (outcome.revisited) mover(outcome).jump(move.to);
}

void Run::step(Link link, Outcome& outcome) {
    outcome.revisited = mover(outcome).has_visited(link.to);
    mover(outcome).step(link);
    ++outcome.steps;
    ++steps_;
}

bool Run::has_arrived(const Maze& maze, End end) const {
    const Cell cell = walker(end).cell();
    if (cell == walker(other(end)).cell()) return true;
    return end == End::start ? maze.is_goal(cell) : cell == maze.start;
}

}  // namespace smartmaze
