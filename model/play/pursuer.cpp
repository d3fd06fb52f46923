#include "model/play/pursuer.hpp"

namespace smartmaze {

std::optional<Millis> Pursuer::period(Pursuit pursuit) {
    switch (pursuit) {
    case Pursuit::brisk: return Millis{600};
    case Pursuit::slow: return Millis{1500};
    case Pursuit::with_player: break;
    }
    return std::nullopt;
}

void Pursuer::follow(Cell player) {
    if (scented_.insert(player).second) return scent_.push_back(player);

    for (; scent_.back() != player; scent_.pop_back()) scented_.erase(scent_.back());
}

void Pursuer::step() {
    if (is_waiting()) {
        --waiting_;
    } else if (scent_.size() > 1) {
        scented_.erase(scent_.front());
        scent_.pop_front();
    }
}

}  // namespace smartmaze
