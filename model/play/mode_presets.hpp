#pragma once

#include "model/generate/generate.hpp"
#include "model/records/record.hpp"

namespace smartmaze {

/// The size, recipe and options of the maze that a mode starts with.
struct ModePreset {
    Grid grid;
    Recipe recipe;
    RunOptions options;
};

/// The journey's mazes grow with the level, and take the seed that is given.
ModePreset journey_preset(int level, Seed seed);

/// The same for everyone on that date.
ModePreset daily_preset(LocalTime now);

/// The first maze against the clock, in a chase or in fog.
ModePreset default_preset(Mode mode, Seed seed);

/// The player's recipe, changed no more than it takes to make the mode fair.
Recipe adapt_recipe(Mode mode, Recipe recipe);

}  // namespace smartmaze
