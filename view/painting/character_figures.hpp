#pragma once

#include "model/adventure/character.hpp"
#include "view/painting/sketch.hpp"

namespace smartmaze {

struct Stance {
    Position look{0, 1};  ///< The way that it faces on the map, as a unit vector.
    double stride = 0;    ///< From -1 to 1 as the feet swing.
};

void paint_character(const Sketch& sketch, Character character, Stance stance = {});
void paint_minotaur(const Sketch& sketch);
void paint_snake(const Sketch& sketch);
/// The star that waits at the goal of a level.
void paint_fallen_star(const Sketch& sketch);
/// One of the three stars for a run, which is hollow until it is won.
void paint_award_star(const Sketch& sketch, bool is_won);
void paint_toy_ball(const Sketch& sketch);

}  // namespace smartmaze
