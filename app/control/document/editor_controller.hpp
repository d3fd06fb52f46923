#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"
#include "app/control/document/stats_worker.hpp"
#include "model/edit/pen_tools.hpp"
#include "model/solve/blocking_walls.hpp"

namespace smartmaze {

/// Moves the pen, turns what it draws into edits, and keeps the maze's statistics up to date.
class EditorController : Controller {
public:
    EditorController(const GameState& state, Feedback& feedback, EditorState& editor,
                     DocumentController& documents)
        : Controller{state, feedback}, editor_{editor}, documents_{documents} {
        documents.subscribe([this](DocumentChange change) { on_change(change); });
    }

    void move(Direction direction);
    /// Opens or closes the wall on this side of the pen.
    void flip(Direction side);
    void click(const Click& click);
    void drag(const DragPen& drag);
    void toggle_pen();
    void end_stroke() { stroke_revision_.reset(); }

    /// Moves the start, the first goal or the pen.
    void place(Mover what, Point point);
    void place_at_pen(Mover what) { place(what, state_.maze().grid.point(editor_.pen)); }
    void toggle_goal_at_pen();
    void place_piece_at_pen();
    /// Highlights the walls, and puts the pen beside them.
    void show_blocking_walls(BlockingWalls walls);

    /// Recomputes the statistics, and says so when the maze becomes solvable or stops being.
    void update();
    /// How soon to look for the statistics again.
    std::optional<Millis> delay() const {
        return state_.drawing() && stats_worker_.busy() ? std::optional{Millis{50}} : std::nullopt;
    }

private:
    void on_change(DocumentChange change);
    Tool tool() const { return state_.settings().get<Tool>(Setting::tool); }
    void flip(Cell from, Link link);
    void cross_to(Link link);
    /// Adds changes to the stroke, or begins one. False if they were refused.
    bool draw(EditKind kind, Cell at, Result<Changes> changes);
    bool edit_at(EditKind kind, Point point, Result<Changes> changes);
    void say_place() { say(narrator().under_pen(editor_.pen)); }

    EditorState& editor_;
    DocumentController& documents_;
    std::optional<std::uint64_t> stroke_revision_;  ///< Any other change of the maze ends a stroke.
    StatsWorker stats_worker_;
    std::optional<std::uint64_t> stats_revision_;
    std::optional<bool> was_solvable_;
};

}  // namespace smartmaze
