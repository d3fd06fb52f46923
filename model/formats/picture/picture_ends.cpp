#include "model/formats/picture/picture_ends.hpp"

#include "model/limits.hpp"
#include "model/solve/flood_fill.hpp"

namespace smartmaze {

namespace {

/// Cells that touch by passages, and have a colour that the paper has not.
struct ColouredPatch {
    std::vector<Cell> cells;
    double greenness = 0;  ///< Beside red.
};

/// Of the middle of a cell, which no wall reaches.
std::vector<Colour> samples_in(Cell cell, const PicturedMaze& pictured,
                               const DecodedPicture& picture) {
    constexpr int across = 7;
    constexpr double step = 0.07;
    std::vector<Colour> samples;
    for (int i = 0; i < across * across; ++i) {
        const int column = i % across - across / 2;
        const int row = i / across - across / 2;
        const Position at = pictured.to_picture(pictured.maze.grid.centre(cell) +
                                                Position{column * step, row * step});
        samples.push_back(pixel_at_fraction(picture, at));
    }
    return samples;
}

Colour paper_of(const PicturedMaze& pictured, const DecodedPicture& picture) {
    const Cell count = pictured.maze.grid.cell_count();
    std::vector<Colour> all;
    for (Cell cell = 0; cell < count; cell += count / 200 + 1) {
        if (!pictured.maze.cut.contains(cell))
            std::ranges::copy(samples_in(cell, pictured, picture), std::back_inserter(all));
    }
    if (all.empty()) return Colour::of(0xFFFFFF);

    const auto median = [&](std::uint8_t Colour::*channel) {
        const auto middle = all.begin() + std::ssize(all) / 2;
        std::ranges::nth_element(all, middle, {}, channel);
        return (*middle).*channel;
    };
    return {median(&Colour::red), median(&Colour::green), median(&Colour::blue)};
}

/// How much greener than red a cell's colour is, if it has one. Shade and grey ink have none.
std::optional<double> greenness_of(const std::vector<Colour>& samples, Colour paper) {
    constexpr double least_chroma = 0.3;
    int coloured = 0;
    double greenness = 0;
    for (const Colour sample : samples) {
        const auto share = [](int value, int of) { return (value + 16.0) / (of + 16.0); };
        const std::array shares{share(sample.red, paper.red), share(sample.green, paper.green),
                                share(sample.blue, paper.blue)};
        const auto [least, most] = std::ranges::minmax(shares);
        if (most - least < least_chroma * std::max(most, 1.0)) continue;
        ++coloured;
        greenness += shares[1] - shares[0];
    }
    return coloured >= 2 ? std::optional{greenness / coloured} : std::nullopt;
}

std::vector<ColouredPatch> coloured_patches(const PicturedMaze& pictured,
                                            const DecodedPicture& picture) {
    const Maze& maze = pictured.maze;
    const Colour paper = paper_of(pictured, picture);
    std::map<Cell, double> coloured;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        const auto greenness = maze.cut.contains(cell)
                                   ? std::nullopt
                                   : greenness_of(samples_in(cell, pictured, picture), paper);
        if (greenness) coloured.emplace(cell, *greenness);
    }

    std::vector<ColouredPatch> patches;
    while (!coloured.empty()) {
        ColouredPatch& patch = patches.emplace_back();
        const auto take = [&](Cell cell) {
            if (const auto taken = coloured.extract(cell)) {
                patch.cells.push_back(cell);
                patch.greenness += taken.mapped();
            }
        };
        take(coloured.begin()->first);
        for (std::size_t next = 0; next < patch.cells.size();) {
            for (const Link exit : maze.exits(patch.cells[next++])) take(exit.to);
        }
    }
    return patches;
}

/// The two ends of a patch that is all but one line.
std::optional<Ends> ends_of_line(const Maze& maze, const ColouredPatch& patch) {
    BitSet is_in;
    for (const Cell cell : patch.cells) is_in.insert(cell);
    const auto farthest_from = [&](Cell from) {
        std::pair<std::size_t, Cell> farthest;
        BitSet reached{maze.grid.cell_count()};
        for_each_frontier(
            maze.grid, {from}, reached, Progress::none(),
            [&](Link link) { return maze.is_open(link) && is_in.contains(link.to); },
            [&](const std::vector<Cell>& frontier) {
                farthest = {farthest.first + 1, frontier.front()};
            });
        return farthest;
    };

    const Cell one = farthest_from(patch.cells.front()).second;
    const auto [length, other] = farthest_from(one);
    if (length * 10 < patch.cells.size() * 9) return std::nullopt;
    return Ends{std::min(one, other), {std::max(one, other)}, false};
}

std::optional<Ends> ends_in_colour(const PicturedMaze& pictured,
                                   const std::vector<ColouredPatch>& patches) {
    constexpr std::size_t largest_mark = 4;
    const auto is_mark = [](const ColouredPatch& patch) {
        return patch.cells.size() <= largest_mark;
    };
    if (patches.size() == 1 && !is_mark(patches[0])) return ends_of_line(pictured.maze, patches[0]);
    if (!std::ranges::all_of(patches, is_mark)) return std::nullopt;

    // Green is the start and red the goal. Otherwise the first in reading order is the start.
    if (patches.size() == 2) {
        const bool is_reversed = patches[1].greenness > 0 && patches[0].greenness < 0;
        return Ends{patches[is_reversed ? 1 : 0].cells.front(),
                    {patches[is_reversed ? 0 : 1].cells.front()},
                    false};
    }
    if (patches.size() != 1 || pictured.gaps.size() != 1 ||
        std::ranges::count(patches[0].cells, pictured.gaps[0]) > 0)
        return std::nullopt;
    const Cell mark = patches[0].cells.front();
    return patches[0].greenness > 0 ? Ends{mark, pictured.gaps, false}
                                    : Ends{pictured.gaps[0], {mark}, false};
}

/// Marks beside the gaps say which is which. Marks elsewhere leave the ends in doubt.
Ends by_two_gaps(const PicturedMaze& pictured, const std::optional<Ends>& marks) {
    const Cell first = pictured.gaps[0];
    const Cell second = pictured.gaps[1];
    if (!marks) return {first, {second}, false};

    const auto are_near = [&](Cell a, Cell b) {
        return length_of(pictured.maze.grid.displacement(a, b)) < 2;
    };
    if (are_near(marks->start, first) && are_near(marks->goals.front(), second))
        return {first, {second}, false};
    if (are_near(marks->start, second) && are_near(marks->goals.front(), first))
        return {second, {first}, false};
    return {first, {second}, true};
}

}  // namespace

std::optional<Ends> ends_shown(const PicturedMaze& pictured, const DecodedPicture& picture) {
    const auto& [maze, gaps, to_picture, is_round] = pictured;
    const auto patches = maze.grid.cell_count() <= limits::stored_cells
                             ? coloured_patches(pictured, picture)
                             : std::vector<ColouredPatch>{};
    auto in_colour = ends_in_colour(pictured, patches);
    if (gaps.size() == 2 && gaps[0] != gaps[1])
        return by_two_gaps(pictured, patches.size() == 2 ? in_colour : std::nullopt);
    if (in_colour) return in_colour;
    if (!is_round || gaps.size() != 1) return std::nullopt;
    const Cell centre = cell_nearest(maze, maze.grid.extent() * 0.5);
    return centre == gaps[0] ? std::nullopt : std::optional{Ends{gaps[0], {centre}, false}};
}

Result<Document> with_given_ends(Document document, const PictureHints& hints, Progress& progress) {
    if (!hints.start && !hints.goal) return document;

    Maze& maze = document.maze;
    const auto cell_at = [&](Position place) {
        return cell_nearest(maze, document.to_picture.value().inverse()(place));
    };
    const auto is_nearer_to_goal = [&](Position place) {
        const Cell cell = cell_at(place);
        return length_of(maze.grid.displacement(cell, maze.goals.front())) <
               length_of(maze.grid.displacement(cell, maze.start));
    };
    if (hints.start ? is_nearer_to_goal(*hints.start) : !is_nearer_to_goal(*hints.goal))
        maze.goals = {std::exchange(maze.start, maze.goals.front())};
    if (hints.start) maze.start = cell_at(*hints.start);
    if (hints.goal) maze.goals = {cell_at(*hints.goal)};
    if (maze.is_goal(maze.start)) return Error{ErrorCode::start_on_goal};
    if (maze.pieces.contains(maze.start) || maze.pieces.contains(maze.goals.front()))
        return Error{ErrorCode::piece_on_end};

    document.ends_assumed &= !hints.start || !hints.goal;
    document.run = Run{maze, progress};
    return document;
}

Cell cell_nearest(const Maze& maze, Position position) {
    const auto under = maze.grid.cell_under(position);
    if (under && !maze.exits(*under).empty()) return *under;

    std::pair<std::tuple<bool, bool, double>, Cell> best{{true, true, HUGE_VAL}, 0};
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell)
        best = std::min(best, {{maze.cut.contains(cell), maze.exits(cell).empty(),
                                length_of(maze.grid.centre(cell) - position)},
                               cell});
    return best.second;
}

}  // namespace smartmaze
