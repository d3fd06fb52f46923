#include "app/control/document/editor_controller.hpp"

#include "view/painting/geometry.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

EditKind edit_kind_of(Tool tool) {
    switch (tool) {
    case Tool::wall: return EditKind::wall;
    case Tool::erase: return EditKind::erase;
    case Tool::cut: return EditKind::cut;
    case Tool::carve: break;
    }
    return EditKind::carve;
}

}  // namespace

void EditorController::move(Direction direction) {
    const Grid& grid = state_.maze().grid;
    const auto link = grid.links(state_.pen).towards(direction);
    context_.play({link ? Cue::step : Cue::bump, state_.as_heard(direction)});
    if (!link) return context_.say(tr("Edge."));

    if (state_.pen_down) {
        cross_to(*link);
    } else {
        state_.pen = link->to;
    }
    say_place();
}

void EditorController::flip(Direction side) {
    const auto link = state_.maze().grid.links(state_.pen).towards(side);
    if (!link) return context_.say(tr("Edge."));
    flip(state_.pen, *link);
}

void EditorController::click(const Click& click) {
    const bool works_on_cells = tool() == Tool::cut || tool() == Tool::erase;
    if (click.wall && !works_on_cells) return flip(click.cell, *click.wall);

    const auto link = state_.maze().grid.links(state_.pen).to(click.cell);
    if (state_.pen_down && link) return move(link->direction);

    end_stroke();
    state_.pen = click.cell;
    const bool erases_wall = click.wall && tool() == Tool::erase;
    draw(edit_kind_of(tool()), click.cell,
         erases_wall ? cross(state_.maze(), tool(), click.cell, *click.wall)
                     : touch(state_.maze(), tool(), click.cell));
    say_place();
}

void EditorController::drag(const DragPen& drag) {
    state_.pen = drag.from;
    if (drag.begins_stroke) {
        end_stroke();
        draw(edit_kind_of(tool()), drag.from, touch(state_.maze(), tool(), drag.from));
    }
    cross_to(drag.link);
}

void EditorController::toggle_pen() {
    end_stroke();
    state_.pen_down = !state_.pen_down;
    context_.say(state_.pen_down ? pen_status(state_) : tr("Pen up."));
    if (state_.pen_down) {
        draw(edit_kind_of(tool()), state_.pen, touch(state_.maze(), tool(), state_.pen));
    }
}

void EditorController::place(Mover what, Point point) {
    const Maze& maze = state_.maze();
    if (what == Mover::start && set_ends(EditKind::move_start, point, move_start(maze, point))) {
        context_.say(tr("Start moved."));
    }
    if (what == Mover::goal && set_ends(EditKind::move_goal, point, move_goal(maze, point))) {
        context_.say(tr("Goal moved."));
    }
    if (what != Mover::pen) return;

    const auto cell = maze.grid.cell_at(point);
    if (!cell) return context_.say_error(maze.cell_at(point).error());
    end_stroke();
    state_.pen = *cell;
}

void EditorController::toggle_goal_at_pen() {
    const Point point = state_.maze().grid.point(state_.pen);
    if (set_ends(EditKind::move_goal, point, toggle_goal(state_.maze(), point))) {
        context_.say(state_.maze().is_goal(state_.pen) ? tr("Goal added.") : tr("Goal removed."));
    }
}

void EditorController::update() {
    constexpr Cell surveyed_at_once = 40'000;
    if (!state_.drawing()) return was_solvable_.reset();

    if (surveyed_revision_ != state_.revision) {
        surveyed_revision_ = state_.revision;
        state_.status.reset();
        stats_worker_.begin(state_.maze());
    }
    const bool is_quick = state_.maze().grid.cell_count() <= surveyed_at_once;
    if (const auto status = stats_worker_.take(Millis{is_quick ? 1000 : 0})) state_.status = status;
    if (!state_.status) return;

    const bool solvable = state_.status->shortest_moves.has_value();
    if (std::exchange(was_solvable_, solvable) == !solvable) {
        context_.say(describe_status(*state_.status));
    }
}

void EditorController::flip(Cell from, Link link) {
    const EditKind kind = state_.maze().is_open(link) ? EditKind::wall : EditKind::carve;
    end_stroke();
    draw(kind, from, flip_wall(state_.maze(), from, link));
    end_stroke();
    state_.pen = from;
    context_.say(state_.narrator().open_ways(from));
}

void EditorController::cross_to(Link link) {
    draw(edit_kind_of(tool()), state_.pen, cross(state_.maze(), tool(), state_.pen, link));
    state_.pen = link.to;
}

bool EditorController::draw(EditKind kind, Cell at, Result<Changes> changes) {
    if (!changes) {
        context_.say_error(changes.error());
        return false;
    }
    if (changes->empty()) return true;

    if (stroke_revision_ == state_.revision) {
        state_.history.extend(state_.document, *std::move(changes));
    } else {
        state_.history.edit(state_.document, kind, at, *std::move(changes));
    }
    context_.maze_changed();
    stroke_revision_ = state_.revision;
    return true;
}

bool EditorController::set_ends(EditKind kind, Point point, Result<Changes> changes) {
    end_stroke();
    const bool done = draw(kind, state_.maze().grid.cell_at(point).value_or(0), std::move(changes));
    end_stroke();
    if (done) state_.document.ends_assumed = false;
    return done;
}

void EditorController::say_place() {
    context_.say(state_.narrator().under_pen(state_.pen));
}

}  // namespace smartmaze
