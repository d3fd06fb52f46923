#pragma once

#include "app/control/control_context.hpp"

namespace smartmaze {

/// A few lessons on a small maze. Each is spoken, names the player's own keys, and ends when the
/// player has done what it asks.
class TutorialController {
public:
    explicit TutorialController(ControlContext& context)
        : context_{context}, state_{context.state} {}

    /// The first time only.
    void offer();
    void begin();
    void end();

    /// Hears what the player last did, after it has been done.
    void update(std::optional<Action> action, bool bumped);

    /// The offer or the lesson to show, if there is one.
    BannerText banner() const;

private:
    struct Lesson {
        std::string text;
        std::function<bool(std::optional<Action> action, bool bumped)> is_done;
    };

    std::vector<Lesson> lessons() const;

    ControlContext& context_;
    GameState& state_;
    bool offering_ = false;
    std::optional<std::size_t> lesson_;
    std::uint64_t revision_ = 0;
};

}  // namespace smartmaze
