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

    /// Keeps the line up and the news for later, and clears the way for a round. It changes no
    /// state, so it can be called under a dialog.
    void listen();

    /// Acts on the news, which can replace the maze.
    void advance();

    std::optional<Millis> delay() const;

private:
    void act_on(const online::News& news);
    void tell(const online::News& news);
    void mention(const std::string& words);
    void show_round();
    void take_run();
    void watch(const online::Player& rival);
    void count_down(Millis before);

    Desk& desk_;
    State& state_;
    Meeting& meeting_;
    Replaying& replaying_;
    std::vector<online::News> heard_;
    std::size_t round_shown_ = 0;
    std::string unsaid_;
    std::size_t route_length_ = 0;
    std::size_t milestones_told_ = 0;
    Millis rival_heard_at_{};
};

}  // namespace smartmaze
