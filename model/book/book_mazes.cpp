#include "model/book/book_mazes.hpp"

#include <set>
#include "model/edit/picture_outline.hpp"
#include "model/generate/weave.hpp"
#include "model/limits.hpp"
#include "model/maze_hash.hpp"
#include "model/share/share_code.hpp"

namespace smartmaze {

namespace {

struct RatedSeed {
    std::uint64_t effort;
    Seed seed;

    friend bool operator<(RatedSeed a, RatedSeed b) {
        return std::tie(a.effort, a.seed) < std::tie(b.effort, b.seed);
    }
};

/// Mazes of one shape, size and difficulty, from which the book takes some.
struct SeedPool {
    Maze sheet;
    Recipe recipe;
    std::size_t wanted = 0;
    std::size_t tries = 0;
    std::vector<RatedSeed> candidates{};  ///< The easiest first.

    Maze maze_for(Seed seed, Progress& progress) const {
        Recipe own = recipe;
        own.seed = seed;
        return generate(sheet, own, progress);
    }
};

/// A part of the book with one size and difficulty. It has a pool for each shape.
using Stage = std::map<Shape, SeedPool>;

struct ChosenMaze {
    RatedSeed candidate;
    const SeedPool* pool;
};

int value_at(RisingRange range, int index, int count) {
    // Each value takes an equal share of the book, where there are mazes enough for that.
    const auto [least, most] = std::minmax(range.first, range.last);
    const std::int64_t span = most - least;
    if (span < count) return least + static_cast<int>((span + 1) * index / count);
    return least + static_cast<int>(count == 1 ? 0 : span * index / (count - 1));
}

Result<Maze> sheet_for(const BookPlan& plan, Shape shape, int columns, int rows,
                       Progress& progress) {
    const ShapeTraits& traits = traits_of(shape);
    if (!traits.has_rows && !plan.rows_are_rings) {
        // Whole numbers, so that a seed gives the same book everywhere. R rings hold about 3R²
        // cells.
        const std::int64_t cells = std::min(std::int64_t{columns} * rows, limits::cells);
        for (rows = traits.least_rows; std::int64_t{3} * rows * (rows + 1) < cells;) ++rows;
    }
    const auto grid = Grid::make(shape, columns, rows, plan.floors);
    if (!grid) return grid.error();
    if (grid->cell_count() > limits::page_cells)
        return error_with(ErrorCode::too_many_cells_for_format, limits::page_cells);
    return plan.outline ? sheet_in_outline(*plan.outline, *grid, plan.least_rows, progress)
                        : Maze{*grid};
}

Result<std::vector<Stage>> stages_of(const BookPlan& plan, Progress& progress) {
    const Error too_large =
        error_with(ErrorCode::book_too_large, limits::book_mazes, limits::book_cells);
    if (plan.count > limits::book_mazes) return too_large;

    std::vector<Stage> stages;
    std::array<int, 3> before{};
    std::int64_t cells = 0;
    for (int i = 0; i < plan.count; ++i) {
        const std::array now{value_at(plan.columns, i, plan.count),
                             value_at(plan.rows, i, plan.count),
                             value_at(plan.difficulty.value_or(RisingRange{}), i, plan.count)};
        if (std::exchange(before, now) != now || stages.empty()) stages.emplace_back();

        const auto [columns, rows, level] = now;
        const Shape shape = plan.shapes.at(static_cast<std::size_t>(i) % plan.shapes.size());
        if (!stages.back().contains(shape)) {
            auto sheet = sheet_for(plan, shape, columns, rows, progress);
            if (!sheet) return sheet.error();

            Recipe recipe = plan.recipe;
            recipe.difficulty = plan.difficulty ? std::optional{level} : std::nullopt;
            if (plan.shapes.size() > 1 && !can_weave(sheet->grid)) recipe.weave = 0;
            if (auto error = check_recipe(sheet->grid, recipe)) return *error;
            stages.back().emplace(shape, SeedPool{*std::move(sheet), recipe});
        }
        SeedPool& pool = stages.back().at(shape);
        ++pool.wanted;
        if ((cells += pool.sheet.grid.cell_count()) > limits::book_cells) return too_large;
    }
    return stages;
}

/// The moves that pieces add count too.
std::uint64_t effort_in(const Maze& maze, Progress& progress) {
    const auto rating = rate(maze, progress);
    const std::uint64_t by_walls = rating ? rating->effort : 0;
    if (maze.pieces.empty()) return by_walls;
    const std::size_t plain = solve(maze, progress).size();
    return by_walls + std::max(solution_route(maze, progress).size(), plain) - plain;
}

/// Whether it has the level that was asked for, and a route at least as long as a square of its
/// cells is wide. An easy circle often runs straight to the middle.
bool suits_a_book(const Maze& maze, Recipe recipe, Progress& progress) {
    const std::size_t moves = solve(maze, progress).size();
    if (moves * moves < maze.grid.cell_count() - maze.cut.size()) return false;
    if (!recipe.difficulty) return true;
    const auto rating = rate(maze, progress);
    return rating && rating->level == recipe.difficulty;
}

/// Draws mazes at random until it can choose ones whose effort never falls from stage to stage.
class MazeChooser {
public:
    MazeChooser(std::vector<Stage> stages, Seed seed, Progress& progress)
        : stages_{std::move(stages)}, random_{seed}, progress_{progress} {}

    /// The easiest first. Nothing if there are too few different mazes.
    std::optional<std::vector<ChosenMaze>> choose() {
        constexpr std::size_t most_tries_each = 128;
        std::vector<std::size_t> tries_each(stages_.size(), stages_.size() > 1 ? 3 : 1);
        for (;;) {
            const auto stuck = choose_rising(tries_each, most_tries_each);
            if (!stuck) break;
            // It needs a harder maze of its own, or easier ones just before it.
            for (std::size_t i = *stuck - std::min<std::size_t>(*stuck, 2); i <= *stuck; ++i)
                tries_each[i] = std::min(tries_each[i] * 2, most_tries_each);
        }
        if (has_too_few_) return std::nullopt;
        std::ranges::sort(chosen_, std::less{}, &ChosenMaze::candidate);
        return chosen_;
    }

private:
    /// Returns the first stage that needs more tries. One that can have no more takes its hardest
    /// mazes, which then go before some of an earlier stage.
    std::optional<std::size_t> choose_rising(const std::vector<std::size_t>& tries_each,
                                             std::size_t most_tries_each) {
        chosen_.clear();
        has_too_few_ = false;
        progress_.begin(stages_.size());
        std::uint64_t hardest = 0;
        for (std::size_t i = 0; i < stages_.size(); ++i, progress_.advance()) {
            const std::uint64_t least = hardest;
            for (auto& [shape, pool] : stages_[i]) {
                draw(pool, pool.wanted * tries_each[i]);
                // The easiest are passed over, or more tries would make the whole book easy.
                const auto spare =
                    std::ssize(pool.candidates) - static_cast<std::ptrdiff_t>(pool.wanted);
                auto from = std::lower_bound(pool.candidates.begin(), pool.candidates.end(),
                                             RatedSeed{least, 0}) -
                            pool.candidates.begin();
                from = std::max(from, spare / 3);
                if (from > spare && tries_each[i] < most_tries_each) return i;

                has_too_few_ |= spare < 0;
                for (std::size_t n = 0; n < pool.wanted && spare >= 0; ++n) {
                    chosen_.push_back(
                        {pool.candidates[static_cast<std::size_t>(std::min(from, spare)) + n],
                         &pool});
                    hardest = std::max(hardest, chosen_.back().candidate.effort);
                }
            }
        }
        return std::nullopt;
    }

    void draw(SeedPool& pool, std::size_t tries) {
        constexpr Seed seeds = 1'000'000;  // small ones give short codes
        constexpr int most_redraws = 8;    // some sizes have no maze that suits
        Progress subtask = progress_.subtask();
        for (; pool.tries < tries; ++pool.tries) {
            Seed seed = random_.below(seeds);
            Maze maze = pool.maze_for(seed, subtask);
            for (int i = 0; i < most_redraws && !suits_a_book(maze, pool.recipe, subtask); ++i) {
                seed = random_.below(seeds);
                maze = pool.maze_for(seed, subtask);
            }
            if (hashes_.insert(maze_hash(maze, subtask)).second)
                pool.candidates.push_back({effort_in(maze, subtask), seed});
        }
        std::sort(pool.candidates.begin(), pool.candidates.end());
    }

    std::vector<Stage> stages_;
    Random random_;
    Progress& progress_;
    std::set<std::uint64_t> hashes_;
    std::vector<ChosenMaze> chosen_;
    bool has_too_few_ = false;
};

BookMaze solved(Maze maze, Progress& progress) {
    BitSet solution = edges_of(maze.grid, solution_route(maze, progress));
    const auto rating = rate(maze, progress);
    return {std::move(maze), std::move(solution), rating};
}

}  // namespace

Result<BookMazes> make_book_mazes(const BookPlan& plan, Progress& progress) {
    auto stages = stages_of(plan, progress);
    if (!stages) return stages.error();
    MazeChooser chooser{*std::move(stages), plan.recipe.seed, progress};
    const auto chosen = chooser.choose();
    if (!chosen) return Error{ErrorCode::too_few_different_mazes};

    BookMazes mazes;
    Progress subtask = progress.subtask();
    progress.begin(chosen->size());
    for (const auto& [candidate, pool] : *chosen) {
        BookMaze& made =
            mazes.emplace_back(solved(pool->maze_for(candidate.seed, subtask), subtask));
        MazeSpec spec{pool->sheet.grid, pool->recipe};
        spec.recipe.seed = candidate.seed;
        spec.recipe.puzzles = !made.maze.pieces.empty();
        if (!plan.outline) made.share_code = write_share_code(spec);
        progress.advance();
    }
    return mazes;
}

Result<BookMaze> book_maze_of(const Document& document, Progress& progress) {
    if (document.maze.grid.cell_count() > limits::page_cells)
        return error_with(ErrorCode::too_many_cells_for_format, limits::page_cells);

    BookMaze made = solved(document.maze, progress);
    if (const auto spec = maze_spec_of(document, progress))
        made.share_code = write_share_code(*spec);
    made.title = document.title;
    made.shades_cut_cells = !document.recipe;
    return made;
}

}  // namespace smartmaze
