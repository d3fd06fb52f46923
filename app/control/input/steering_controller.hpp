#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/editor_controller.hpp"
#include "app/control/play/play_controller.hpp"
#include "app/control/settings/settings_controller.hpp"

namespace smartmaze {

/// The ways that the walker, the pen or the review cursor could go now, from left to right.
std::vector<Direction> available_directions(const GameState& state);

/// Turns the arrow keys into moves of the walker, the pen or the review cursor.
class SteeringController : Controller {
public:
    SteeringController(const GameState& state, Feedback& feedback, InputState& input,
                       DocumentController& documents, PlayController& play,
                       EditorController& editor, SettingsController& settings)
        : Controller{state, feedback}, input_{input},
          documents_{documents}, play_{play}, editor_{editor}, settings_{settings} {}

    /// With no stride given, the player's own setting decides.
    void arrow(Bearing arrow, std::optional<Stride> stride = {});
    /// One of the four slanting ways, as it lies from the way that the player faces.
    void slant(Direction direction);
    void go(Direction direction, std::optional<Stride> stride = {});
    void choose_exit(Direction direction) { input_.chosen_exit = direction; }

    void set_mover(Mover mover);
    void toggle_drawing() { set_mover(state_.drawing() ? Mover::start : Mover::pen); }
    void swap_walker() {
        set_mover(state_.documents.mover == Mover::start ? Mover::goal : Mover::start);
    }
    void toggle_review();
    void toggle_first_person();
    /// Cancels a choice of ways, the review cursor or a wall-pass, or lifts the pen. False if none.
    bool back_out();

    /// Chooses an exit again after the focus has gone to another cell.
    void update();
    /// Moves the second walker of a maze for two.
    void partner_arrow(Bearing arrow);

private:
    /// In a maze for two, gives the keys to the arrows' walker or to its partner.
    void use_keys_of(bool partner);
    void absolute_arrow(Bearing arrow, std::optional<Stride> stride);
    bool arrows_follow_screen() const;
    ArrowChoice choice_for(Bearing arrow, std::optional<Stride> stride) const;
    Direction direction_ignoring_walls(Bearing arrow) const;
    void relative_arrow(Bearing arrow, std::optional<Stride> stride);
    void choose_next(bool to_the_right);
    void move_cursor(Cell from, Direction direction);

    InputState& input_;
    DocumentController& documents_;
    PlayController& play_;
    EditorController& editor_;
    SettingsController& settings_;

    std::optional<Stride> choice_stride_;
};

}  // namespace smartmaze
