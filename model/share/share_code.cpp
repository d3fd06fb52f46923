#include "model/share/share_code.hpp"

#include "model/share/code_alphabet.hpp"

namespace smartmaze {
namespace {

/// A code has the first version that can hold its maze. The second adds shapes and the weave, and
/// the third is the same with puzzles. There must be another whenever a seed comes to give another
/// maze, or a count below changes.
constexpr std::uint64_t latest_version = 2;

// How many values each part of a code has room for.
constexpr std::uint64_t versions = 8;
constexpr std::array<std::uint64_t, latest_version + 1> shapes{4, 16, 16};
constexpr std::uint64_t algorithms = 16;
constexpr std::uint64_t levels = 6;
constexpr std::uint64_t percentages = 101;
constexpr std::uint64_t floor_counts = 21;
constexpr std::uint64_t short_sides = 101;
constexpr std::uint64_t sides = 100'000'001;
constexpr std::uint64_t half_seeds = std::uint64_t{1} << 32;
constexpr std::size_t most_digits = 40;
static_assert(shape_names.size() <= shapes.back() && algorithm_names.size() <= algorithms);

/// A big integer that packs several small ones, and unpacks them last first.
struct Stack {
    static constexpr std::uint64_t base = code_alphabet.size();

    void push(std::uint64_t value, std::uint64_t count) {
        for (auto& digit : digits) {
            value += digit * count;
            digit = static_cast<std::uint8_t>(value % base);
            value /= base;
        }
        for (; value > 0; value /= base) digits.push_back(static_cast<std::uint8_t>(value % base));
    }

    std::uint64_t pop(std::uint64_t count) {
        std::uint64_t rest = 0;
        for (std::size_t i = digits.size(); i-- > 0;) {
            rest = rest * base + digits[i];
            digits[i] = static_cast<std::uint8_t>(rest / count);
            rest %= count;
        }
        return rest;
    }

    /// The usual value takes only one bit.
    void push_unless(int usual, int value, std::uint64_t count) {
        if (value != usual) push(static_cast<std::uint64_t>(value), count);
        push(value != usual ? 1 : 0, 2);
    }

    int pop_or(int usual, std::uint64_t count) {
        return pop(2) == 1 ? static_cast<int>(pop(count)) : usual;
    }

    CodeDigits digits;  ///< The least first.
};

Stack stacked(const MazeSpec& spec) {
    const auto& [grid, recipe] = spec;
    const int height = grid.height();
    const int width = grid.nominal_width();
    const bool is_short = static_cast<std::uint64_t>(std::max(width, height)) < short_sides;

    const auto shape = static_cast<std::uint64_t>(grid.shape());
    const std::uint64_t version = recipe.puzzles                                ? 2
                                  : shape >= shapes.front() || recipe.weave > 0 ? 1
                                                                                : 0;

    Stack stack;
    stack.push(recipe.seed / half_seeds, half_seeds);
    stack.push(recipe.seed % half_seeds, half_seeds);
    if (version > 0) stack.push_unless(0, recipe.weave, percentages);
    stack.push_unless(0, recipe.difficulty.value_or(0), levels);
    stack.push_unless(0, recipe.loops, percentages);
    stack.push(static_cast<std::uint64_t>(recipe.algorithm), algorithms);
    stack.push_unless(1, grid.floors(), floor_counts);
    stack.push_unless(height, width, is_short ? short_sides : sides);
    stack.push(static_cast<std::uint64_t>(height), is_short ? short_sides : sides);
    stack.push(is_short ? 1 : 0, 2);
    stack.push(shape, shapes.at(version));
    stack.push(version, versions);
    return stack;
}

std::optional<MazeSpec> unstacked(Stack& stack, std::uint64_t version) {
    const std::uint64_t shape = stack.pop(shapes.at(version));
    if (shape >= shape_names.size()) return std::nullopt;

    const std::uint64_t side = stack.pop(2) == 1 ? short_sides : sides;
    const auto height = static_cast<int>(stack.pop(side));
    const int width = stack.pop_or(height, side);
    const auto grid =
        Grid::make(static_cast<Shape>(shape), width, height, stack.pop_or(1, floor_counts));

    const std::uint64_t algorithm = stack.pop(algorithms);
    if (!grid || algorithm >= algorithm_names.size()) return std::nullopt;

    Recipe recipe{static_cast<Algorithm>(algorithm)};
    recipe.loops = stack.pop_or(0, percentages);
    if (const int level = stack.pop_or(0, levels); level > 0) recipe.difficulty = level;
    if (version > 0) recipe.weave = stack.pop_or(0, percentages);
    recipe.puzzles = version == 2;
    recipe.seed = stack.pop(half_seeds);
    recipe.seed += stack.pop(half_seeds) * half_seeds;
    if (check_recipe(*grid, recipe)) return std::nullopt;
    return MazeSpec{*grid, recipe};
}

}  // namespace

std::optional<MazeSpec> maze_spec_of(const Document& document, Progress& progress) {
    const Maze& maze = document.maze;
    const Grid plain = maze.grid.plain();
    Maze sheet{plain};
    if (!document.recipe || !maze.cut.empty()) return std::nullopt;
    if (maze.start != sheet.start || maze.goals != sheet.goals) return std::nullopt;

    Recipe recipe = *document.recipe;
    recipe.puzzles = !maze.pieces.empty();
    const Maze again = generate(std::move(sheet), recipe, progress);
    if (again.grid != maze.grid || again.passages != maze.passages || again.pieces != maze.pieces)
        return std::nullopt;
    return MazeSpec{plain, recipe};
}

std::string write_share_code(const MazeSpec& spec) {
    return write_code(stacked(spec).digits);
}

Result<MazeSpec> read_share_code(std::string_view text) {
    const Error mistyped{ErrorCode::mistyped_code};
    const auto digits = read_code(text);
    if (!digits || digits->size() > most_digits) return mistyped;

    Stack stack{*digits};
    const std::uint64_t version = stack.pop(versions);
    if (version > latest_version) return Error{ErrorCode::newer_code};

    const auto spec = unstacked(stack, version);
    if (!spec || stacked(*spec).digits != *digits) return mistyped;
    return *spec;
}

}  // namespace smartmaze
