#include "app/control/document/editor_controller.hpp"

#include "model/topology/grid.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/status_line.hpp"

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
    const auto link = grid.links(editor_.pen).towards(direction);
    feedback_.play({link ? Cue::gravel : Cue::bump, heard_bearing(state_, direction)});
    if (!link) return say(tr("Edge."));

    if (editor_.pen_down) {
        cross_to(*link);
    } else {
        editor_.pen = link->to;
    }
    if (const auto piece = state_.maze().piece_at(editor_.pen)) feedback_.play(sound_of(*piece));
    say_place();
}

void EditorController::flip(Direction side) {
    const auto link = state_.maze().grid.links(editor_.pen).towards(side);
    if (!link) return say(tr("Edge."));
    flip(editor_.pen, *link);
}

void EditorController::click(const Click& click) {
    const bool works_on_cells = tool() == Tool::cut || tool() == Tool::erase;
    if (click.wall && !works_on_cells) return flip(click.cell, *click.wall);

    const auto link = state_.maze().grid.links(editor_.pen).to(click.cell);
    if (editor_.pen_down && link) return move(link->direction);

    end_stroke();
    editor_.pen = click.cell;
    const bool erases_wall = click.wall && tool() == Tool::erase;
    draw(edit_kind_of(tool()), click.cell,
         erases_wall ? cross(state_.maze(), tool(), click.cell, *click.wall)
                     : touch(state_.maze(), tool(), click.cell));
    say_place();
}

void EditorController::drag(const DragPen& drag) {
    editor_.pen = drag.from;
    if (drag.begins_stroke) {
        end_stroke();
        draw(edit_kind_of(tool()), drag.from, touch(state_.maze(), tool(), drag.from));
    }
    cross_to(drag.link);
}

void EditorController::toggle_pen() {
    end_stroke();
    editor_.pen_down = !editor_.pen_down;
    say(editor_.pen_down ? pen_status(state_) : tr("Pen up."));
    if (editor_.pen_down)
        draw(edit_kind_of(tool()), editor_.pen, touch(state_.maze(), tool(), editor_.pen));
}

void EditorController::place(Mover what, Point point) {
    const Maze& maze = state_.maze();
    if (what == Mover::start && edit_at(EditKind::move_start, point, move_start(maze, point)))
        say(tr("Start moved."));
    if (what == Mover::goal && edit_at(EditKind::move_goal, point, move_goal(maze, point)))
        say(tr("Goal moved."));
    if (what != Mover::pen) return;

    const auto cell = maze.grid.cell_at(point);
    if (!cell) return say_error(maze.cell_at(point).error());
    end_stroke();
    editor_.pen = *cell;
}

void EditorController::toggle_goal_at_pen() {
    const Point point = state_.maze().grid.point(editor_.pen);
    if (edit_at(EditKind::move_goal, point, toggle_goal(state_.maze(), point)))
        say(state_.maze().is_goal(editor_.pen) ? tr("Goal added.") : tr("Goal removed."));
}

void EditorController::place_piece_at_pen() {
    const Maze& maze = state_.maze();
    const auto kind = state_.settings().get<PieceKind>(Setting::piece);
    if (!edit_at(
            EditKind::piece, maze.grid.point(editor_.pen),
            place_piece(maze, editor_.pen, kind, state_.settings().get<Mark>(Setting::piece_mark))))
        return;

    const auto piece = maze.piece_at(editor_.pen);
    if (piece) feedback_.play(sound_of(*piece));
    if (!piece) say(tr("Piece removed."));
    say_place();
}

void EditorController::show_blocking_walls(BlockingWalls walls) {
    documents_.set_mover(Mover::pen);
    editor_.pen = walls.cell;
    editor_.blocking_walls = std::move(walls.edges);
    say(tr("Your walls block every way to the goal. The pen is at one of them, facing {0}.",
           narrator().word_for(walls.cell, walls.side)));
    say(narrator().position(walls.cell));
}

void EditorController::update() {
    constexpr Cell most_cells_at_once = 40'000;
    if (!state_.drawing()) return was_solvable_.reset();

    if (stats_revision_ != state_.revision()) {
        stats_revision_ = state_.revision();
        editor_.stats.reset();
        editor_.is_checking = false;
        stats_worker_.begin(state_.maze());
    }
    const bool is_quick = state_.maze().grid.cell_count() <= most_cells_at_once;
    editor_.is_checking = false;  // in case the worker has failed, and take() throws
    if (const auto stats = stats_worker_.take(Millis{is_quick ? 1000 : 0})) editor_.stats = stats;
    editor_.is_checking = stats_worker_.busy();
    if (!editor_.stats) return;

    const bool solvable = editor_.stats->shortest_moves.has_value();
    if (std::exchange(was_solvable_, solvable) == !solvable) say(describe_status(*editor_.stats));
}

void EditorController::flip(Cell from, Link link) {
    const EditKind kind = state_.maze().is_open(link) ? EditKind::wall : EditKind::carve;
    end_stroke();
    draw(kind, from, flip_wall(state_.maze(), from, link));
    end_stroke();
    editor_.pen = from;
    say(narrator().open_ways(from));
}

void EditorController::cross_to(Link link) {
    draw(edit_kind_of(tool()), editor_.pen, cross(state_.maze(), tool(), editor_.pen, link));
    editor_.pen = link.to;
}

bool EditorController::draw(EditKind kind, Cell at, Result<Changes> changes) {
    if (!changes) {
        say_error(changes.error());
        return false;
    }
    if (changes->empty()) return true;

    documents_.edit(kind, at, *std::move(changes), stroke_revision_ == state_.revision());
    stroke_revision_ = state_.revision();
    return true;
}

bool EditorController::edit_at(EditKind kind, Point point, Result<Changes> changes) {
    end_stroke();
    const bool done = draw(kind, state_.maze().grid.cell_at(point).value_or(0), std::move(changes));
    end_stroke();

    return done;
}

void EditorController::on_change(DocumentChange change) {
    if (change == DocumentChange::mover) editor_.pen_down = false;
    if (change == DocumentChange::maze) editor_.blocking_walls = {};
    if (change == DocumentChange::replaced || editor_.pen >= state_.maze().grid.cell_count())
        editor_.pen = state_.maze().start;
}

}  // namespace smartmaze
