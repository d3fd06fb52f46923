#pragma once

#include "app/control/control_context.hpp"
#include "app/control/input/switch_menus.hpp"

namespace smartmaze {

/// Play by one or two switches. It offers the exits in turn, and after them "More", which leads
/// to the skills, New maze and the rest. One switch picks from options that move on by themselves;
/// with two, the first moves on and the second picks.
class SwitchScanner {
public:
    explicit SwitchScanner(ControlContext& context) : context_{context}, state_{context.state} {}

    /// What a switch has picked, if it has picked anything to be done.
    std::optional<Intent> press(Action which);

    /// Says how to begin, if one switch steers and is at rest.
    void prompt();

    /// Moves on if it is time to.
    void tick();
    std::optional<Millis> delay() const {
        return due_ ? std::optional{*due_ - context_.clock()} : std::nullopt;
    }

    /// Offers the first option again after something was picked or the player has moved.
    void update();

private:
    std::vector<ScanOption> options() const;
    bool moves_by_itself() const;
    void advance();
    void offer();
    void show();

    ControlContext& context_;
    GameState& state_;
    ScanMenu menu_;
    bool just_picked_ = false;
    bool just_offered_ = false;
    std::optional<Action> offered_in_room_;
    Millis deaf_until_{};
    std::size_t index_ = 0;
    /// A press picks this, even if time has just run out and changed the options.
    std::optional<ScanOption> on_show_;
    std::size_t offers_unanswered_ = 0;
    std::optional<Millis> due_;
    std::optional<Direction> first_exit_;
    std::pair<std::uint64_t, Cell> place_{};
};

}  // namespace smartmaze
