#pragma once

#include "model/state/game_state.hpp"

/// What the player's settings ask of a new maze, and of its run.
namespace smartmaze {

Recipe recipe_from(const Settings& settings, Seed seed);
/// The setting for the weave stays as it is while the shape has no use for it.
Recipe woven_if_possible(Recipe recipe, const Grid& grid);

bool is_in_recipe(Setting setting);

// A move by switch takes seconds, so switch users get a longer time limit and a pursuer that moves
// only when they do.
TimeLimitScale time_limit_scale_from(const GameState& state);
PursuerSpeed pursuer_speed_from(const GameState& state);

/// The rules of the player's room, or those for a new one, with any one setting changed.
online::Rules rules_from(const GameState& state,
                         std::optional<std::pair<Setting, int>> change = {});

/// None if the settings do not go together.
std::optional<Grid> grid_from(const Settings& settings);

constexpr int small_across = 10;
constexpr int medium_across = 25;
constexpr int large_across = 50;

/// A grid of the same shape and floors that looks as large as a square of this many columns.
Result<Grid> grid_of_nominal_width(const Grid& grid, int across);

/// Whether the setting is the shape or one of the sizes.
bool changes_grid(Setting setting);

/// The grid with one such setting changed. In another shape it looks about as large.
Result<Grid> grid_with(const Grid& grid, Setting setting, std::int64_t value);

}  // namespace smartmaze
