#pragma once

#include "model/adventure/character.hpp"
#include "model/adventure/world.hpp"
#include "view/sound/cues.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze {

/// What the piece is made of, and then the tune of its mark if it has one.
void add_piece_sound(Synthesizer& synth, Cue cue, Mark mark);
void add_call(Synthesizer& synth, Character character);
/// A loop of a few seconds.
void add_ambience(Synthesizer& synth, World world);

}  // namespace smartmaze
