#include "view/text/direction_names.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string nearest(int degrees, const std::array<const char*, 8>& clockwise) {
    return tr(clockwise.at(eighth_of(degrees)));
}

}  // namespace

std::optional<std::string> own_word(Direction direction) {
    switch (direction) {
    case Direction::outward: return tr("outward");
    case Direction::clockwise: return tr("clockwise");
    case Direction::inward: return tr("inward");
    case Direction::anticlockwise: return tr("anticlockwise");
    case Direction::outward_left: return tr("outward left");
    case Direction::outward_right: return tr("outward right");
    case Direction::stairs_up: return tr("stairs up");
    case Direction::stairs_down: return tr("stairs down");
    default: return std::nullopt;
    }
}

std::string screen_word(Bearing bearing) {
    return nearest(bearing,
                   {phrase("up"), phrase("up right"), phrase("right"), phrase("down right"),
                    phrase("down"), phrase("down left"), phrase("left"), phrase("up left")});
}

std::string compass_word(Bearing bearing) {
    return nearest(bearing,
                   {phrase("north"), phrase("northeast"), phrase("east"), phrase("southeast"),
                    phrase("south"), phrase("southwest"), phrase("west"), phrase("northwest")});
}

std::string relative_word(int turn) {
    return nearest(turn,
                   {phrase("ahead"), phrase("ahead right"), phrase("right"), phrase("back right"),
                    phrase("back"), phrase("back left"), phrase("left"), phrase("ahead left")});
}

}  // namespace smartmaze
