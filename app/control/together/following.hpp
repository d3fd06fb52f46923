#pragma once

#include <string>

#include "app/control/play/replaying.hpp"
#include "app/control/together/meeting.hpp"

namespace smartmaze {

/// Follows a room's news: it shows each round's maze, and tells what happens. What is not urgent
/// waits for a silence, so that it never cuts off the words that a player steers by.
class Following {
public:
    Following(Desk& desk, Meeting& meeting, Replaying& replaying)
        : desk_{desk}, state_{desk.state}, meeting_{meeting}, replaying_{replaying} {}

    /// Not while a dialog is open, since it can replace the maze.
    void advance();

    std::optional<Millis> delay() const;

private:
    void act_on(const online::News& news);
    void tell(const online::News& news);
    void take_run();
    void watch(const online::Player& rival);
    void count_down(Millis before);

    Desk& desk_;
    State& state_;
    Meeting& meeting_;
    Replaying& replaying_;
    std::string unsaid_;
    std::size_t route_length_ = 0;
    std::size_t milestones_told_ = 0;
    Millis rival_heard_at_{};
};

}  // namespace smartmaze
