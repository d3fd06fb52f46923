#pragma once

#include "app/control/desk.hpp"
#include "app/control/workshop/making.hpp"

namespace smartmaze {

/// Passes mazes between players with no server: as share codes, and as challenges.
class Sharing {
public:
    Sharing(Desk& desk, Making& making) : desk_{desk}, state_{desk.state}, making_{making} {}

    void show_code();
    void enter_code();
    void send_challenge();

private:
    void save_challenge(const std::string& text);

    Desk& desk_;
    State& state_;
    Making& making_;
};

}  // namespace smartmaze
