#pragma once

#include "model/generate/generate.hpp"
#include "model/records/record.hpp"

namespace smartmaze {

/// The maze that a mode brings with it.
struct Programme {
    Grid grid;
    Recipe recipe;
    Terms terms;
};

/// The journey's mazes grow with the level, and take the seed that is given.
Programme journey_programme(int level, Seed seed);

/// The same for everyone on that date.
Programme daily_programme(Moment now);

/// The first maze against the clock, in a chase or in fog.
Programme opening_programme(Mode mode, Seed seed);

/// The player's recipe, changed no more than it takes to make the mode fair.
Recipe suited_to(Mode mode, Recipe recipe);

}  // namespace smartmaze
