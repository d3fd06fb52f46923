#pragma once

#include "app/control/desk.hpp"
#include "app/control/workshop/surveyor.hpp"
#include "model/edit/pen.hpp"

namespace smartmaze {

/// Moves the pen, turns what it draws into strokes of the history, and keeps the status live.
class Drawing {
public:
    explicit Drawing(Desk& desk) : desk_{desk}, state_{desk.state} {}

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
    void settle();

    /// How soon to look for the status again.
    std::optional<Millis> delay() const {
        return state_.drawing() && surveyor_.busy() ? std::optional{Millis{50}} : std::nullopt;
    }

private:
    Tool tool() const { return state_.settings.get<Tool>(Setting::tool); }
    void flip(Cell from, Link link);
    void cross_to(Link link);

    /// Adds changes to the stroke, or begins one. False if they were refused.
    bool draw(Deed deed, Cell at, Result<Changes> changes);
    bool set_ends(Deed deed, Point point, Result<Changes> changes);
    void say_place();

    Desk& desk_;
    State& state_;
    std::optional<std::uint64_t> stroke_revision_;  ///< A stroke goes on only from its own change.

    Surveyor surveyor_;
    std::optional<std::uint64_t> surveyed_revision_;
    std::optional<bool> was_solvable_;
};

}  // namespace smartmaze
