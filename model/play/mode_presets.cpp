#include "model/play/mode_presets.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

constexpr int medium_difficulty = 3;

Grid square(int side) {
    return *Grid::make(Shape::square, side, side);
}

}  // namespace

ModePreset journey_preset(int level, Seed seed) {
    constexpr int last_to_grow = 48;
    return {square(4 + 2 * std::min(level, last_to_grow)),
            {Algorithm::advanced, seed},
            {Mode::journey, level}};
}

ModePreset daily_preset(LocalTime now) {
    const int number = number_of_day(now);
    return {square(16),
            {Algorithm::advanced, static_cast<Seed>(number), 0, medium_difficulty, true},
            {Mode::daily, number}};
}

ModePreset default_preset(Mode mode, Seed seed) {
    return {square(15), {Algorithm::advanced, seed}, {mode}};
}

Recipe adapt_recipe(Mode mode, Recipe recipe) {
    // With a pursuer behind, most dead ends would be the end of the run.
    if (mode == Mode::chase) recipe.loops = std::max(recipe.loops, 50);
    if (mode == Mode::chase) recipe.puzzles = false;

    // One time limit cannot be fair to both the easiest and the hardest mazes of a size.
    if (mode == Mode::clock && !recipe.difficulty) recipe.difficulty = medium_difficulty;
    return recipe;
}

}  // namespace smartmaze
