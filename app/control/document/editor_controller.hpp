#pragma once

#include "app/control/control_context.hpp"
#include "app/control/document/stats_worker.hpp"
#include "model/edit/pen_tools.hpp"

namespace smartmaze {

/// Moves the pen, turns what it draws into strokes of the history, and keeps the status live.
class EditorController {
public:
    explicit EditorController(ControlContext& context) : context_{context}, state_{context.state} {}

    void move(Direction direction);
    void flip(Direction side);
    void click(const Click& click);
    void drag(const DragPen& drag);
    void toggle_pen();
    void end_stroke() { stroke_revision_.reset(); }

    /// Moves the start, the first goal or the pen.
    void place(Mover what, Point point);
    void toggle_goal_at_pen();

    /// Keeps the status up with the maze, and says so when it becomes solvable or stops being.
    void update();

    /// How soon to look for the status again.
    std::optional<Millis> delay() const {
        return state_.drawing() && stats_worker_.busy() ? std::optional{Millis{50}} : std::nullopt;
    }

private:
    Tool tool() const { return state_.settings.get<Tool>(Setting::tool); }
    void flip(Cell from, Link link);
    void cross_to(Link link);

    /// Adds changes to the stroke, or begins one. False if they were refused.
    bool draw(EditKind kind, Cell at, Result<Changes> changes);
    bool set_ends(EditKind kind, Point point, Result<Changes> changes);
    void say_place();

    ControlContext& context_;
    GameState& state_;
    std::optional<std::uint64_t> stroke_revision_;  ///< A stroke goes on only from its own change.

    StatsWorker stats_worker_;
    std::optional<std::uint64_t> surveyed_revision_;
    std::optional<bool> was_solvable_;
};

}  // namespace smartmaze
