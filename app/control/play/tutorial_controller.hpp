#pragma once

#include "app/control/controller.hpp"
#include "app/control/settings/settings_controller.hpp"

namespace smartmaze {

/// A few lessons on a small maze. Each is spoken, names the player's own keys, and ends when the
/// player has done what it asks.
class TutorialController : Controller {
public:
    TutorialController(const GameState& state, Feedback& feedback, DocumentController& documents,
                       SettingsController& settings)
        : Controller{state, feedback}, documents_{documents}, settings_{settings} {}

    /// Offers the tutorial, the first time only.
    void offer();
    void begin();
    void end();

    /// Goes on to the next lesson if the player's latest action has completed this one.
    void update(std::optional<Action> action);
    /// The offer or the lesson to show, if there is one.
    BannerText banner() const;

private:
    struct Lesson {
        std::string text;
        std::function<bool(std::optional<Action> action, const Sounds& heard)> is_done;
    };

    std::vector<Lesson> lessons() const;

    DocumentController& documents_;
    SettingsController& settings_;
    bool offering_ = false;
    std::optional<std::size_t> lesson_;
    std::uint64_t revision_ = 0;
};

}  // namespace smartmaze
