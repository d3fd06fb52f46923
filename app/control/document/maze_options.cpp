#include "app/control/document/maze_options.hpp"

#include <algorithm>
#include <cmath>
#include "model/generate/weave.hpp"

namespace smartmaze {
namespace {

Result<Grid> in_shape(const Grid& grid, Shape shape) {
    const Position size = grid.nominal_size();
    const ShapeTraits& traits = traits_of(shape);
    const int rows =
        std::max(traits.least_rows, static_cast<int>(size.y * traits.nominal_density.y));
    return Grid::make(shape, std::llround(size.x * traits.nominal_density.x), rows, grid.floors());
}

}  // namespace

Recipe recipe_from(const Settings& settings, Seed seed) {
    const int level = settings.get(Setting::difficulty);
    return {settings.get<Algorithm>(Setting::algorithm),
            seed,
            settings.get(Setting::loops),
            level > 0 ? std::optional{level} : std::nullopt,
            settings.get<bool>(Setting::puzzles),
            settings.get(Setting::weave)};
}

Recipe woven_if_possible(Recipe recipe, const Grid& grid) {
    if (!can_weave(grid)) recipe.weave = 0;
    return recipe;
}

bool is_in_recipe(Setting setting) {
    return setting == Setting::algorithm || setting == Setting::loops ||
           setting == Setting::difficulty || setting == Setting::puzzles ||
           setting == Setting::weave;
}

TimeLimitScale time_limit_scale_from(const GameState& state) {
    const auto time_limit_scale = state.settings().get<TimeLimitScale>(Setting::time_limit_scale);
    return state.scanning() ? std::max(time_limit_scale, TimeLimitScale::five_times)
                            : time_limit_scale;
}

PursuerSpeed pursuer_speed_from(const GameState& state) {
    if (state.scanning()) return PursuerSpeed::with_player;
    const auto choice = state.settings().get<PursuerChoice>(Setting::pursuer_speed);
    if (choice != PursuerChoice::automatic) return static_cast<PursuerSpeed>(choice);

    return state.listens() ? PursuerSpeed::with_player : PursuerSpeed::brisk;
}

online::Rules rules_from(const GameState& state, std::optional<std::pair<Setting, int>> change) {
    const auto value = [&](Setting setting) {
        return change && change->first == setting ? change->second : state.value(setting);
    };

    online::Rules rules{static_cast<online::Contest>(value(Setting::contest)),
                        static_cast<online::Ranking>(value(Setting::ranking)),
                        value(Setting::take_turns) != 0};
    const int minutes = value(rules.contest == online::Contest::chase ? Setting::chase_minutes
                                                                      : Setting::race_minutes);
    if (minutes > 0) rules.time_limit = std::chrono::minutes{minutes};
    rules.visibility = static_cast<online::Visibility>(value(Setting::visibility));
    rules.challenges = value(Setting::challenges) != 0;
    rules.host_plays = value(Setting::host_plays) != 0;
    return rules;
}

std::optional<Grid> grid_from(const Settings& settings) {
    const auto shape = settings.get<Shape>(Setting::shape);
    const auto grid =
        Grid::make(shape, settings.get(Setting::columns),
                   settings.get(size_settings_of(shape).back()), settings.get(Setting::floors));
    return grid ? std::optional{*grid} : std::nullopt;
}

Result<Grid> grid_of_nominal_width(const Grid& grid, int across) {
    const auto square = Grid::make(Shape::square, across, across, grid.floors());
    return square ? in_shape(*square, grid.shape()) : square;
}

bool changes_grid(Setting setting) {
    using enum Setting;
    return std::ranges::count(std::array{shape, columns, rows, rings, floors}, setting) > 0;
}

Result<Grid> grid_with(const Grid& grid, Setting setting, std::int64_t value) {
    if (setting == Setting::shape) return in_shape(grid, static_cast<Shape>(value));

    const bool is_height = setting == Setting::rows || setting == Setting::rings;
    return Grid::make(grid.shape(), setting == Setting::columns ? value : grid.width(),
                      is_height ? value : grid.height(),
                      setting == Setting::floors ? value : grid.floors());
}

}  // namespace smartmaze
