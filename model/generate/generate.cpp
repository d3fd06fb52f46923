#include "model/generate/generate.hpp"

#include <limits>
#include <stdexcept>

#include "model/edit/whole_maze_edits.hpp"
#include "model/generate/connect_regions.hpp"
#include "model/generate/difficulty.hpp"
#include "model/generate/loops.hpp"
#include "model/generate/puzzles.hpp"
#include "model/generate/weave.hpp"
#include "model/limits.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

/// Carves each floor by itself, with no stairs and no regard for the drawing.
BitSet carve_floors(const Maze& maze, const AlgorithmSpec& algorithm, Random& random,
                    Progress& progress, CarveObserver* observer, const TaskLauncher& launch) {
    const Grid& grid = maze.grid;
    const Grid plan = grid.one_floor();
    const Cell cells = plan.cell_count();
    const auto carve = [&](BitSet cut) {
        return algorithm.carve({plan, std::move(cut), maze.start % cells,
                                maze.goals.front() % cells, random.next(), progress, observer,
                                launch});
    };

    progress.begin(grid.cell_count());
    if (grid.floors() == 1) return carve(maze.cut);

    BitSet carved{grid.edge_count()};
    const Edge level_edges = plan.edges_per_cell;
    const Edge all_edges = grid.edges_per_cell;
    const Cell cells_in_word = 64 / all_edges;
    const bool has_outline = !maze.cut.empty();
    for (Cell first = 0; first < grid.cell_count(); first += cells) {
        BitSet cut;
        for (Cell cell = 0; cell < cells && has_outline; ++cell) {
            progress.check();
            if (maze.cut.contains(first + cell)) cut.insert(cell);
        }
        if (observer != nullptr) observer->on_floor(grid.floor_of(first));
        const BitSet floor = carve(std::move(cut));
        for (Cell cell = 0; cell < cells; cell += cells_in_word) {
            progress.check();
            std::uint64_t own = floor.bits_from(std::size_t{cell} * level_edges);
            std::uint64_t spread = 0;
            for (Cell i = 0; i < cells_in_word; ++i, own >>= level_edges)
                spread |= (own & ((1U << level_edges) - 1)) << i * all_edges;
            carved.insert_bits(std::size_t{first + cell} * all_edges, spread);
        }
    }
    return carved;
}

Maze with_loops(Maze maze, Recipe recipe, const BitSet& kept, Random& random, Progress& progress) {
    if (recipe.algorithm == Algorithm::simple) thin_walls(maze, kept, random, progress);
    if (recipe.loops > 0) remove_dead_ends(maze, recipe.loops, kept, random, progress);
    return maze;
}

Maze with_walls(Maze maze, BitSet carved, Recipe recipe, Random& random, Progress& progress) {
    connect_regions(maze, std::move(carved), random, progress);
    if (recipe.difficulty) adjust_difficulty(maze, *recipe.difficulty, random, progress);
    if (recipe.algorithm != Algorithm::simple && recipe.loops == 0) return maze;

    // Loops nearly always make a maze easier, so only level 1 can place them anywhere.
    if (recipe.difficulty.value_or(1) == 1) {
        Maze looped = with_loops(maze, recipe, maze.drawn, random, progress);
        const auto rating = recipe.difficulty ? rate(looped, progress) : std::nullopt;
        if (!rating || rating->level == 1) return looped;
    }
    const BitSet kept = walls_that_keep_effort(maze, progress);
    return with_loops(std::move(maze), recipe, kept, random, progress);
}

/// While the walls are laid, the bridges and tunnels count as drawn, so that they stay open.
Maze with_woven_walls(Maze maze, BitSet carved, Recipe recipe, Random& random, Progress& progress) {
    Maze woven = with_crossings(maze, recipe.weave, random, progress);
    maze.passages = std::move(carved);
    const Maze carving = *resized(maze, woven.grid, progress);

    woven = with_walls(std::move(woven), carving.passages, recipe, random, progress);
    woven.drawn = carving.drawn;
    return woven;
}

}  // namespace

std::optional<Error> check_recipe(const Grid& grid, Recipe recipe) {
    if (recipe.loops < 0 || recipe.loops > 100)
        return error_with(ErrorCode::out_of_range, recipe.loops, 0, 100);
    if (const auto level = recipe.difficulty; level && (*level < 1 || *level > hardest_level))
        return error_with(ErrorCode::out_of_range, *level, 1, hardest_level);
    if (spec_of(recipe.algorithm).needs_rows && !grid.traits().has_straight_rows)
        return Error{ErrorCode::needs_rows};
    if (recipe.weave < 0 || recipe.weave > 100)
        return error_with(ErrorCode::out_of_range, recipe.weave, 0, 100);
    if (recipe.weave > 0 && !can_weave(grid))
        return error_with(ErrorCode::cannot_weave, limits::stored_cells);
    return std::nullopt;
}

bool is_slow(const Grid& grid, Recipe recipe) {
    // A random walk takes about the square of a distance to cover it.
    const std::int64_t length = std::max(grid.nominal_width(), grid.height());
    const bool is_long = length * length * grid.floors() > 500'000'000;
    const bool is_large = grid.cell_count() > 2'000'000;

    if (recipe.algorithm == Algorithm::aldous_broder) return is_long || is_large;
    return recipe.algorithm == Algorithm::wilson && is_long;
}

Maze generate(Maze maze, Recipe recipe, Progress& progress, CarveObserver* observer,
              const TaskLauncher& launch) {
    if (check_recipe(maze.grid, recipe)) throw std::invalid_argument{"unchecked recipe"};

    if (maze.grid.is_woven()) maze = *resized(maze, maze.grid.plain(), progress);
    maze.passages.intersect(maze.drawn);

    Random random{recipe.seed};
    BitSet carved =
        carve_floors(maze, spec_of(recipe.algorithm), random, progress, observer, launch);
    Maze made = (recipe.weave > 0 ? with_woven_walls : with_walls)(
        std::move(maze), std::move(carved), recipe, random, progress);
    if (recipe.puzzles && made.pieces.empty()) add_puzzles(made, random, progress);
    return made;
}

Result<Seed> parse_seed(std::string_view text) {
    if (const auto seed = parse_number<Seed>(normalize_input(text))) return *seed;
    return Error{ErrorCode::bad_seed,
                 {std::string{text}, std::to_string(std::numeric_limits<Seed>::max())}};
}

}  // namespace smartmaze
