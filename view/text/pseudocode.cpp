#include "view/text/pseudocode.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

struct CodeLine {
    std::string text;
    std::optional<StepKind> step{};  ///< The one that it stands for.
};

std::vector<CodeLine> code_of(Algorithm algorithm) {
    using enum StepKind;
    switch (algorithm) {
    case Algorithm::simple:
        return {{tr("Begin at the start."), begin},
                {tr("Carve a random route, then grow from it."), carve},
                {tr("Now and then, go on from another cell."), jump},
                {tr("Take away walls at random."), open_afterwards}};
    case Algorithm::advanced:
        return {{tr("Begin at the goal."), begin},
                {tr("Carve to a random new neighbour."), carve},
                {tr("If there were others, stack the cell.")},
                {tr("If stuck, go back to a stacked cell."), back}};
    case Algorithm::hunt_and_kill:
        return {{tr("Hunt for the first cell that is left."), begin},
                {tr("Join it to the maze."), join},
                {tr("Carve to random new cells until stuck."), carve}};
    case Algorithm::prim:
        return {{tr("Begin at the goal."), begin},
                {tr("Join a random cell of the frontier."), join},
                {tr("Add its new neighbours to the frontier.")}};
    case Algorithm::kruskal:
        return {{tr("Make each cell a set of its own.")},
                {tr("Take the walls in a random order:")},
                {tr("Between two sets, open it and merge them."), merge},
                {tr("Within one set, leave it."), reject}};
    case Algorithm::wilson:
        return {{tr("Put one cell in the maze."), begin},
                {tr("Begin a walk at a cell that is left."), begin_walk},
                {tr("Walk at random until you meet the maze."), walk},
                {tr("If you cross your walk, erase the loop."), erase},
                {tr("Carve the walk."), join}};
    case Algorithm::aldous_broder:
        return {{tr("Begin in the middle."), begin},
                {tr("Walk to a random neighbour."), wander},
                {tr("If it is new, carve the way to it."), carve}};
    case Algorithm::growing_tree:
        return {{tr("Begin at the goal."), begin},
                {tr("Take the newest listed cell, or a random one."), jump},
                {tr("Carve to a new neighbour, and list it."), carve}};
    case Algorithm::division:
        return {{tr("Begin with one chamber.")},
                {tr("Divide a chamber with a wall."), divide},
                {tr("Leave one door in that wall."), door}};
    case Algorithm::eller:
        return {{tr("For each row:")},
                {tr("Merge some neighbours of different sets."), merge},
                {tr("Take each set down at least once."), go_down},
                {tr("In the last row, merge them all.")}};
    case Algorithm::sidewinder:
        return {{tr("For each cell, row by row:")},
                {tr("Either carve on to the right,"), carve},
                {tr("or end the run with one way up."), end_run}};
    case Algorithm::binary_tree:
        return {{tr("For each cell, row by row:")}, {tr("Open the way left or the way up."), join}};
    }
    return {};
}

std::vector<CodeLine> code_of_wilson_with_walls() {
    using enum StepKind;
    return {{tr("Begin a walk at a corner that is left."), begin_walk},
            {tr("Walk at random until you meet a wall."), walk_corners},
            {tr("If you cross your walk, erase the loop."), erase},
            {tr("Build a wall along the walk."), lay_wall},
            {tr("Sides between walls stay open."), settle}};
}

std::vector<CodeLine> code_of(Solver solver) {
    using enum StepKind;
    switch (solver) {
    case Solver::breadth_first:
        return {{tr("Put the start in the frontier."), begin},
                {tr("Visit the oldest cell of the frontier."), visit},
                {tr("Add its new neighbours to the frontier.")}};
    case Solver::depth_first:
        return {{tr("Begin at the start."), begin},
                {tr("Walk to a new neighbour."), move},
                {tr("If stuck, go back to a cell that has one."), back}};
    case Solver::a_star:
        return {{tr("Put the start in the frontier."), begin},
                {tr("Visit the least in distance plus estimate."), visit},
                {tr("Add its new neighbours to the frontier.")}};
    case Solver::greedy:
        return {{tr("Put the start in the frontier."), begin},
                {tr("Visit the cell that seems nearest the goal."), visit},
                {tr("Add its new neighbours to the frontier.")}};
    case Solver::bidirectional:
        return {{tr("Give each end a frontier."), begin},
                {tr("Visit the start's whole frontier."), visit},
                {tr("Visit the goal's whole frontier."), visit_from_goal},
                {tr("Stop when they touch."), meet}};
    case Solver::wall_follower:
        return {{tr("Put your left hand on the wall."), begin},
                {tr("Take the leftmost exit."), move},
                {tr("Give up if you are back where you began.")}};
    case Solver::tremaux:
        return {{tr("Begin at the start."), begin},
                {tr("Take a passage with no mark, and mark it."), move},
                {tr("If it leads to an old place, turn back."), turn_back},
                {tr("If there is none, take the one with one mark."), retreat}};
    case Solver::dead_end_filling:
        return {{tr("Look at the whole maze."), begin},
                {tr("Fill a dead end, up to its junction."), fill},
                {tr("Search what is left, breadth-first."), visit}};
    }
    return {};
}

}  // namespace

Pseudocode pseudocode_of(const LabState& lab) {
    std::vector<CodeLine> code;
    if (const auto* const algorithm = std::get_if<Algorithm>(&lab.subject)) {
        code = *algorithm == Algorithm::wilson && lab.trace.builds_walls
                   ? code_of_wilson_with_walls()
                   : code_of(*algorithm);
        code.push_back({tr("Repeat until every cell is joined."), StepKind::done});
    } else if (const auto* const result = std::get_if<SolverResult>(&lab.subject)) {
        code = code_of(result->solver);
        code.push_back({tr("Repeat until the goal is reached."), StepKind::done});
    }

    Pseudocode shown;
    for (CodeLine& line : code) {
        if (lab.steps_shown > 0 && line.step == lab.step().kind) shown.current = shown.lines.size();
        shown.lines.push_back(std::move(line.text));
    }
    return shown;
}

}  // namespace smartmaze
