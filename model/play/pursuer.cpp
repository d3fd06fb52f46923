#include "model/play/pursuer.hpp"

namespace smartmaze {

std::optional<Millis> Pursuer::period(PursuerSpeed pursuer_speed) {
    switch (pursuer_speed) {
    case PursuerSpeed::brisk: return Millis{600};
    case PursuerSpeed::slow: return Millis{1500};
    case PursuerSpeed::with_player: break;
    }
    return std::nullopt;
}

void Pursuer::follow(Cell player) {
    if (on_path_.insert(player).second) return path_.push_back(player);

    for (; path_.back() != player; path_.pop_back()) on_path_.erase(path_.back());
}

void Pursuer::step() {
    if (is_waiting()) {
        --waiting_;
    } else if (path_.size() > 1) {
        on_path_.erase(path_.front());
        path_.pop_front();
    }
}

}  // namespace smartmaze
