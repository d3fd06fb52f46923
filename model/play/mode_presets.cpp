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
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(now)};
    const int number = static_cast<int>(date.year()) * 10'000 +
                       static_cast<int>(static_cast<unsigned>(date.month()) * 100 +
                                        static_cast<unsigned>(date.day()));
    return {square(20),
            {Algorithm::advanced, static_cast<Seed>(number), 0, medium_difficulty},
            {Mode::daily, number}};
}

ModePreset default_preset(Mode mode, Seed seed) {
    return {square(15), {Algorithm::advanced, seed}, {mode}};
}

Recipe adapt_recipe(Mode mode, Recipe recipe) {
    // With a pursuer behind, most dead ends would be the end of the run.
    if (mode == Mode::chase) recipe.loops = std::max(recipe.loops, 50);

    // One time limit cannot be fair to both the easiest and the hardest mazes of a size.
    if (mode == Mode::clock && !recipe.difficulty) recipe.difficulty = medium_difficulty;
    return recipe;
}

}  // namespace smartmaze
