#pragma once

#include "app/control/document/editor_controller.hpp"
#include "app/control/play/play_controller.hpp"

namespace smartmaze {

/// The ways that the walker, the pen or the review cursor could go now, from left to right.
std::vector<Direction> ways_on_offer(const GameState& state);

/// Turns the four arrows into moves of whatever the keys move, in either scheme.
class SteeringController {
public:
    SteeringController(ControlContext& context, PlayController& playing, EditorController& drawing)
        : context_{context}, state_{context.state}, play_{playing}, editor_{drawing} {}

    /// With no stride given, the player's own setting decides.
    void arrow(Bearing arrow, std::optional<Stride> stride);
    void go(Direction direction, std::optional<Stride> stride);

    void set_mover(Mover mover);
    void toggle_review();
    void toggle_first_person();

    /// Puts away the review cursor, a wall-pass or the pen. False if none was out.
    bool back_out();

    /// Offers an exit again after whatever the keys move has gone elsewhere.
    void update();

private:
    ArrowChoice fork_here(Bearing arrow, std::optional<Stride> stride) const;
    Direction way_regardless(Bearing arrow) const;
    void relative_arrow(Bearing arrow, std::optional<Stride> stride);
    void choose_next(bool to_the_right);
    void move_cursor(Cell from, Direction direction);

    ControlContext& context_;
    GameState& state_;
    PlayController& play_;
    EditorController& editor_;
    std::optional<std::pair<std::uint64_t, Cell>> offered_at_;
    std::optional<Stride> fork_stride_;
};

}  // namespace smartmaze
