#include "view/text/lab_text.hpp"

#include <map>
#include "view/text/direction_names.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/narrator.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

using Layer = TracePicture::Layer;

bool is_watching(const LabState& lab, Algorithm algorithm) {
    const auto* const own = std::get_if<Algorithm>(&lab.subject);
    return own != nullptr && *own == algorithm;
}

std::string conclusion_of(const LabState& lab) {
    if (const auto* const result = std::get_if<SolverResult>(&lab.subject))
        return describe_result(*result);
    if (const ProgramResult* const program = lab.program())
        return sentences({describe_tally(program->tally), describe_faults(*program)});
    return tr("The maze is made.");
}

/// `way` is from the step's first cell to its second.
std::string news_of(const TraceStep& step, const std::string& way) {
    using enum StepKind;
    switch (step.kind) {
    case begin: return tr("Begins.");
    case back: return tr("Dead end. Back {0}.", step.count);
    case carve: return tr("Carves {0}.", way);
    case join: return tr("Joins a new cell, going {0}.", way);
    case jump: return tr("Goes on from another cell of the list.");
    case begin_walk: return tr("Begins a walk.");
    case walk:
    case move: return way.empty() ? tr("Goes forward.") : tr("Walks {0}.", way);
    case erase: return tr("A loop. Erases {0}.", step.count);
    case wander: return tr("Walks {0}, to a cell that it has.", way);
    case merge: return tr("Joins two sets into one of {0}.", step.count);
    case reject: return tr("One set on both sides. The wall stays.");
    case go_down: return tr("Takes a set down to the next row.");
    case end_run: return tr("Ends the run with a way up.");
    case divide: return tr("Divides a chamber of {0} cells.", step.count);
    case door: return tr("Leaves a door.");
    case walk_corners: return tr("Walks along a side.");
    case lay_wall: return tr("Builds a wall on the walk.");
    case settle: return tr("A wall would close a loop, so this side stays open.");
    case open_afterwards: return tr("Afterwards, a wall is opened.");
    case close_afterwards: return tr("Afterwards, a passage is closed.");
    case visit: return tr("Visits, and finds {0} new.", step.count);
    case visit_from_goal: return tr("From the goal: visits, and finds {0} new.", step.count);
    case meet: return tr("The two searches meet.");
    case retreat: return tr("Back {0}, with a second mark.", way);
    case turn_back: return tr("Going {0} leads to an old place, so it turns back.", way);
    case fill: return tr("Fills a dead end.");
    case turn: return tr("Turns to face {0}.", compass_word(static_cast<Bearing>(step.count)));
    case crash: return tr("Crash!");
    case reset: return tr("Back to the start.");
    case done: break;
    }
    return {};
}

std::string kept_text(const LabState& lab) {
    if (is_watching(lab, Algorithm::advanced)) return tr("On the stack.");
    if (is_watching(lab, Algorithm::sidewinder)) return tr("In the run.");
    return is_watching(lab, Algorithm::growing_tree) || is_watching(lab, Algorithm::simple)
               ? tr("In the list.")
               : tr("In the frontier.");
}

std::string role_text(const LabState& lab, Cell cell) {
    if (const std::uint32_t group = lab.picture.get(Layer::group, cell); group > 0) {
        return !lab.is_generator()      ? tr("Visited from the goal.")
               : lab.trace.builds_walls ? tr("In chamber {0}.", group)
                                        : tr("In set {0}.", group);
    }
    switch (lab.picture.role_of_cell(cell)) {
    case CellRole::untouched:
        return lab.trace.builds_walls || (lab.is_generator() && lab.step().kind == StepKind::done)
                   ? ""
                   : tr("Not reached.");
    case CellRole::kept: return kept_text(lab);
    case CellRole::visited: return lab.is_generator() ? tr("In the maze.") : tr("Visited.");
    case CellRole::on_path:
        return is_watching(lab, Algorithm::wilson) ? tr("On the walk.") : tr("On the path.");
    case CellRole::filled: return tr("Filled in.");
    case CellRole::on_route: return tr("On the route.");
    }
    return {};
}

std::string colour_text(char letter) {
    const std::map<char, std::string> names{
        {'k', tr("black")},  {'b', tr("blue")},   {'a', tr("grey")}, {'c', tr("cyan")},
        {'g', tr("green")},  {'o', tr("orange")}, {'r', tr("red")},  {'w', tr("white")},
        {'y', tr("yellow")}, {'v', tr("purple")}};
    if (letter == 0) return {};
    return letter >= 'a' ? tr("Painted {0}.", names.at(letter))
                         : tr("Painted dark {0}.", names.at(static_cast<char>(letter - 'A' + 'a')));
}

}  // namespace

Label label_of(Solver solver) {
    using enum Solver;
    switch (solver) {
    case breadth_first:
        return {tr("Breadth-first"), tr("Spreads evenly, and finds a shortest route.")};
    case depth_first:
        return {tr("Depth-first"), tr("Goes on until it is stuck, and then backs up.")};
    case a_star: return {"A*", tr("Leans towards the goal, and finds a shortest route.")};
    case greedy: return {tr("Greedy"), tr("Always tries what seems nearest to the goal.")};
    case bidirectional: return {tr("Bidirectional"), tr("Spreads from both ends until they meet.")};
    case wall_follower: return {tr("Wall follower"), tr("Keeps its left hand on the wall.")};
    case tremaux: return {tr("Tremaux"), tr("Marks each passage, and walks none a third time.")};
    case dead_end_filling:
        return {tr("Dead-end filling"), tr("Fills in dead ends until the route is left.")};
    }
    return {};
}

std::string name_of_subject(const LabState& lab) {
    if (const auto* const algorithm = std::get_if<Algorithm>(&lab.subject))
        return both_names_of(*algorithm);
    const auto* const result = std::get_if<SolverResult>(&lab.subject);
    return result != nullptr ? label_of(result->solver).name : tr("Your program");
}

std::string describe_step(const GameState& state) {
    const LabState& lab = state.lab.value();
    const TraceStep& step = lab.step();
    if (lab.steps_shown == 0) return {};
    if (step.kind == StepKind::done) return conclusion_of(lab);

    const Grid& grid = state.maze().grid;
    const auto link = grid.links(step.from).to(step.cell);
    return sentences(
        {news_of(step, link ? narrator_for(state).word_for(step.from, link->direction) : ""),
         !lab.is_generator() && state.maze().is_goal(step.cell) ? tr("The goal.") : "",
         describe_place(grid, step.cell)});
}

std::string describe_cell_in_lab(const GameState& state, Cell cell) {
    const LabState& lab = state.lab.value();
    const Maze& maze = state.maze();
    std::vector<std::string> ways;
    for (const Link link : maze.grid.links(cell)) {
        if (lab.is_open(maze, link))
            ways.push_back(narrator_for(state).word_for(cell, link.direction));
    }
    const std::uint32_t distance = lab.picture.get(Layer::distance, cell);
    const std::uint32_t text = lab.picture.get(Layer::text, cell);
    return sentences({role_text(lab, cell), distance > 0 ? tr("Distance {0}.", distance - 1) : "",
                      text > 0 ? tr("It says {0}.", lab.trace.texts.at(text - 1)) : "",
                      colour_text(lab.picture.get<char>(Layer::colour, cell)),
                      maze.is_goal(cell) ? tr("The goal.") : "", describe_place(maze.grid, cell),
                      ways.empty() ? "" : tr("Open: {0}.", listed(ways))});
}

std::string legend_of(const LabState& lab) {
    if (lab.program() != nullptr)
        return tr("Walls are faint until the program notes them. Colours and text are its own.");
    if (!lab.is_generator())
        return tr(
            "Rings are the frontier, dots the path, and numbers the distance. Tinted cells have "
            "been visited.");
    if (lab.trace.builds_walls && is_watching(lab, Algorithm::wilson))
        return tr(
            "On plain squares it builds walls, which is quicker. The coloured line is the walk. "
            "Choose another shape to see it carve.");
    if (lab.trace.builds_walls)
        return tr("Each chamber has its own tint and number. Faint sides are not yet decided.");
    if (is_watching(lab, Algorithm::kruskal) || is_watching(lab, Algorithm::eller))
        return tr("Each set has its own tint and number.");
    return tr(
        "Rings are the cells that it keeps for later, and dots its path. Tinted cells are in the "
        "maze.");
}

std::string describe_result(const SolverResult& result) {
    const std::string visited =
        tr_count("It visited {0} cell.", "It visited {0} cells.", result.visited);
    if (result.has_missed_route)
        return sentences({tr("It is back where it began. The wall that it follows does not reach "
                             "the goal: one of them is on an island."),
                          visited});
    if (result.route.empty())
        return sentences({tr("There is no route from the start to the goal."), visited});
    return sentences({tr_count("It found a route of {0} move.", "It found a route of {0} moves.",
                               result.route.size() - 1),
                      visited});
}

std::string pieces_ignored_text() {
    return tr("It goes by the walls alone, and ignores this maze's pieces.");
}

std::string describe_tally(const MouseTally& tally) {
    return sentences(
        {tally.finished ? tr("It reached the goal.") : tr("It did not reach the goal."),
         tr("Steps: {0}. Turns: {1}. Crashes: {2}.", tally.steps, tally.turns, tally.crashes)});
}

std::string describe_faults(const ProgramResult& result) {
    const auto ending = [&]() -> std::string {
        const MouseTally& tally = result.tally;
        const std::size_t too_many = 1000 + 10 * tally.steps;
        if (result.ending == ProgramEnding::timeout || result.ending == ProgramEnding::flood) {
            if (tally.crashes > too_many)
                return tr(
                    "It kept walking into a wall, and was stopped. Ask wallFront before moving.");
            if (tally.turns > too_many)
                return tr("It kept turning without moving on, and was stopped.");
        }
        switch (result.ending) {
        case ProgramEnding::exited: break;
        case ProgramEnding::step_limit: return tr("It was stopped at the limit of steps.");
        case ProgramEnding::died:
            return tr("It failed with status {0}. See what it wrote to stderr.",
                      result.exit_status);
        case ProgramEnding::timeout:
            return tr(
                "It ran out of time, and was stopped. Check that it flushes each command, and "
                "reads each reply. If it is only slow, allow it more time.");
        case ProgramEnding::flood:
            return tr(
                "It flooded its output without moving on, and was stopped. Look for a loop that "
                "never ends.");
        case ProgramEnding::nonsense: return tr("It printed nonsense, and was stopped.");
        }
        return {};
    };
    return sentences({ending(), result.unknown_lines == 0
                                    ? ""
                                    : tr("Lines that are no command: {0}. The first was “{1}”. "
                                         "Other words belong on stderr.",
                                         result.unknown_lines, result.first_unknown_line)});
}

std::string warning_of_start(const Maze& maze) {
    if (maze.grid.point(maze.start) == Point{1, maze.grid.height()}) return {};
    return tr(
        "This maze does not start at the bottom left, as most mms programs assume. Try a contest "
        "maze, or move the start with the pen.");
}

}  // namespace smartmaze
