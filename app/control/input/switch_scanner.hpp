#pragma once

#include "app/control/controller.hpp"
#include "app/control/input/steering_controller.hpp"
#include "app/control/input/switch_menus.hpp"

namespace smartmaze {

/// Play by one or two switches. It offers the exits in turn, and after them "More", which leads
/// to the skills, New maze and the rest. One switch picks from options that advance by themselves;
/// with two, the first advances and the second picks.
class SwitchScanner : Controller {
public:
    SwitchScanner(const GameState& state, Feedback& feedback, std::string& options_text,
                  SteeringController& steering, const Clock& clock)
        : Controller{state, feedback},
          options_text_{options_text}, steering_{steering}, clock_{clock} {}

    /// What a switch has picked, if it has picked anything to be done.
    std::optional<Intent> press(Action which);

    /// Says how to begin, if one switch steers and is at rest.
    void prompt();
    /// Advances if it is time to.
    void tick();
    std::optional<Millis> delay() const {
        return due_ ? std::optional{*due_ - clock_()} : std::nullopt;
    }

    /// Offers the first option again after something was picked or the player has moved.
    void update();

private:
    std::vector<ScanOption> options() const { return options_of(menu_, state_, first_exit_); }
    bool moves_by_itself() const { return state_.steering() == Steering::one_switch; }
    void advance();
    void offer();
    void show();

    std::string& options_text_;
    SteeringController& steering_;
    const Clock& clock_;
    ScanMenu menu_;
    std::size_t index_ = 0;
    /// A press picks this, even if time has just run out and changed the options.
    std::optional<ScanOption> shown_;
    bool just_picked_ = false;
    bool just_offered_ = false;
    Action meaning_of_confirm_ = Action::confirm;
    Millis ignored_until_{};
    std::size_t offers_unanswered_ = 0;
    std::optional<Millis> due_;
    std::optional<Direction> first_exit_;
    std::pair<std::uint64_t, Cell> place_{};
};

}  // namespace smartmaze
