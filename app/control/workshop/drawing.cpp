#include "app/control/workshop/drawing.hpp"

#include "view/narration/reports.hpp"
#include "view/narration/status_line.hpp"
#include "view/narration/translate.hpp"
#include "view/scene/geometry.hpp"

namespace smartmaze {
namespace {

Deed deed_of(Tool tool) {
    switch (tool) {
    case Tool::wall: return Deed::wall;
    case Tool::erase: return Deed::erase;
    case Tool::cut: return Deed::cut;
    case Tool::carve: break;
    }
    return Deed::carve;
}

}  // namespace

void Drawing::move(Direction direction) {
    const Grid& grid = state_.maze().grid;
    const auto link = grid.links(state_.pen).towards(direction);
    desk_.play({link ? Cue::step : Cue::bump, state_.as_heard(direction)});
    if (!link) return desk_.say(tr("Edge."));

    if (state_.pen_down) {
        cross_to(*link);
    } else {
        state_.pen = link->to;
    }
    say_place();
}

void Drawing::flip(Direction side) {
    const auto link = state_.maze().grid.links(state_.pen).towards(side);
    if (!link) return desk_.say(tr("Edge."));
    flip(state_.pen, *link);
}

void Drawing::click(const Click& click) {
    const bool works_on_cells = tool() == Tool::cut || tool() == Tool::erase;
    if (click.wall && !works_on_cells) return flip(click.cell, *click.wall);

    const auto link = state_.maze().grid.links(state_.pen).to(click.cell);
    if (state_.pen_down && link) return move(link->direction);

    end_stroke();
    state_.pen = click.cell;
    const bool erases_wall = click.wall && tool() == Tool::erase;
    draw(deed_of(tool()), click.cell,
         erases_wall ? cross(state_.maze(), tool(), click.cell, *click.wall)
                     : touch(state_.maze(), tool(), click.cell));
    say_place();
}

void Drawing::drag(const DragPen& drag) {
    state_.pen = drag.from;
    if (drag.begins_stroke) {
        end_stroke();
        draw(deed_of(tool()), drag.from, touch(state_.maze(), tool(), drag.from));
    }
    cross_to(drag.link);
}

void Drawing::toggle_pen() {
    end_stroke();
    state_.pen_down = !state_.pen_down;
    desk_.say(state_.pen_down ? pen_status(state_) : tr("Pen up."));
    if (state_.pen_down) {
        draw(deed_of(tool()), state_.pen, touch(state_.maze(), tool(), state_.pen));
    }
}

void Drawing::place(Mover what, Point point) {
    const Maze& maze = state_.maze();
    if (what == Mover::start && set_ends(Deed::move_start, point, move_start(maze, point))) {
        desk_.say(tr("Start moved."));
    }
    if (what == Mover::goal && set_ends(Deed::move_goal, point, move_goal(maze, point))) {
        desk_.say(tr("Goal moved."));
    }
    if (what != Mover::pen) return;

    const auto cell = maze.grid.cell_at(point);
    if (!cell) return desk_.refuse(maze.cell_at(point).error());
    end_stroke();
    state_.pen = *cell;
}

void Drawing::toggle_goal_at_pen() {
    const Point point = state_.maze().grid.point(state_.pen);
    if (set_ends(Deed::move_goal, point, toggle_goal(state_.maze(), point))) {
        desk_.say(state_.maze().is_goal(state_.pen) ? tr("Goal added.") : tr("Goal removed."));
    }
}

void Drawing::settle() {
    constexpr Cell surveyed_at_once = 40'000;
    if (!state_.drawing()) return was_solvable_.reset();

    if (surveyed_revision_ != state_.revision) {
        surveyed_revision_ = state_.revision;
        state_.status.reset();
        surveyor_.begin(state_.maze());
    }
    const bool is_quick = state_.maze().grid.cell_count() <= surveyed_at_once;
    if (const auto status = surveyor_.take(Millis{is_quick ? 1000 : 0})) state_.status = status;
    if (!state_.status) return;

    const bool solvable = state_.status->shortest_moves.has_value();
    if (std::exchange(was_solvable_, solvable) == !solvable) {
        desk_.say(describe_status(*state_.status));
    }
}

void Drawing::flip(Cell from, Link link) {
    const Deed deed = state_.maze().is_open(link) ? Deed::wall : Deed::carve;
    end_stroke();
    draw(deed, from, flip_wall(state_.maze(), from, link));
    end_stroke();
    state_.pen = from;
    desk_.say(state_.narrator().open_ways(from));
}

void Drawing::cross_to(Link link) {
    draw(deed_of(tool()), state_.pen, cross(state_.maze(), tool(), state_.pen, link));
    state_.pen = link.to;
}

bool Drawing::draw(Deed deed, Cell at, Result<Changes> changes) {
    if (!changes) {
        desk_.refuse(changes.error());
        return false;
    }
    if (changes->empty()) return true;

    if (stroke_revision_ == state_.revision) {
        state_.history.extend(state_.document, *std::move(changes));
    } else {
        state_.history.edit(state_.document, deed, at, *std::move(changes));
    }
    desk_.maze_changed();
    stroke_revision_ = state_.revision;
    return true;
}

bool Drawing::set_ends(Deed deed, Point point, Result<Changes> changes) {
    end_stroke();
    const bool done = draw(deed, state_.maze().grid.cell_at(point).value_or(0), std::move(changes));
    end_stroke();
    if (done) state_.document.ends_assumed = false;
    return done;
}

void Drawing::say_place() {
    desk_.say(state_.narrator().under_pen(state_.pen));
}

}  // namespace smartmaze
