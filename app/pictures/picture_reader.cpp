#include "app/pictures/picture_reader.hpp"

#include "app/pictures/page_reader.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/limits.hpp"
#include "model/solve/maze_stats.hpp"

namespace smartmaze {

namespace {

/// At least one pixel.
template <class Picture>
Picture cropped(const Picture& picture, Area crop) {
    const auto pixel = [](double fraction, int size, int least, int most) {
        return std::clamp(static_cast<int>(std::lround(fraction * size)), least, most);
    };
    const int left = pixel(crop.least.x, picture.width, 0, picture.width - 1);
    const int top = pixel(crop.least.y, picture.height, 0, picture.height - 1);
    Picture part{pixel(crop.most.x, picture.width, left + 1, picture.width) - left,
                 pixel(crop.most.y, picture.height, top + 1, picture.height) - top,
                 {}};
    for (std::ptrdiff_t y = top; y < top + part.height; ++y)
        std::copy_n(picture.pixels.begin() + y * picture.width + left, part.width,
                    std::back_inserter(part.pixels));
    return part;
}

bool is_perfect(const MazeStats& stats) {
    return stats.regions == 1 && stats.loops() == 0;
}

/// A maze that is printed has corridors one cell wide.
bool is_very_open(const MazeStats& stats) {
    return stats.loops() * 3 > stats.cells;
}

/// Whether a line that was not read lies across a passage: a pale wall, or the edge of a bridge.
bool has_unread_lines(const Document& document, const GreyPicture& picture) {
    constexpr int faintest_line = 24;
    const Maze& maze = document.maze;
    const auto grey_at = [&](Position place) -> int {
        return pixel_at_fraction(picture, document.to_picture.value()(place));
    };
    const auto has_line = [&](Cell from, Cell to) {
        constexpr int steps = 32;
        const Position way = maze.grid.displacement(from, to);
        const auto along = [&](int step, double aside) {
            return grey_at(maze.grid.centre(from) + way * (1.0 * step / steps) +
                           right_of(way) * aside);
        };
        for (int step = 1; step < steps; ++step) {
            if (std::ranges::all_of(std::array{-0.15, 0.0, 0.15}, [&](double aside) {
                    return std::min(along(0, aside), along(steps, aside)) - along(step, aside) >
                           faintest_line;
                }))
                return true;
        }
        return false;
    };
    const auto is_end = [&](Cell cell) { return cell == maze.start || maze.is_goal(cell); };
    for (Cell cell = 0; cell < std::min<std::int64_t>(maze.grid.cell_count(), limits::stored_cells);
         ++cell) {
        for (const Link exit : maze.exits(cell)) {
            if (exit.to > cell && !is_end(cell) && !is_end(exit.to) && has_line(cell, exit.to))
                return true;
        }
    }
    return false;
}

struct WallReading {
    PageReading page;
    bool is_exact;  ///< A grid fitted the very pixels.
};

std::optional<PageReading> read_exactly(const GreyPicture& picture, Progress& progress) {
    auto square = read_square_grid(picture, progress);
    if (!square) return std::nullopt;

    const Area pixels{{}, {1.0 * picture.width, 1.0 * picture.height}};
    square->document.to_picture =
        Homography::between({{}, square->document.maze.grid.extent()}, square->bounds)
            .then(Homography::between(pixels, whole_picture));
    return PageReading{std::move(square->document), std::move(square->gaps)};
}

/// An exact reading stands, unless it is nothing like a maze and the other way gives a perfect one.
Result<WallReading> read_walls(const PagePicture& picture, std::span<const Position> ends,
                               Progress& progress) {
    auto exact = read_exactly(picture.grey, progress);
    if (exact) {
        constexpr std::size_t most_regions = 3;
        const MazeStats stats = maze_stats(exact->document.maze, progress);
        if (!is_very_open(stats) &&
            (stats.regions <= most_regions || stats.cut_off * 5 <= stats.cells))
            return WallReading{*std::move(exact), true};
    }

    auto page = read_page(picture.colour, ends, progress);
    if (exact && (!page || page->document.leaves_ink_out ||
                  !is_perfect(maze_stats(page->document.maze, progress))))
        return WallReading{*std::move(exact), true};
    if (!page) return page.error();
    return WallReading{*std::move(page), false};
}

void take_ends_shown(PageReading& reading, const DecodedPicture& picture) {
    Document& document = reading.document;
    const auto ends = ends_shown(
        {document.maze, reading.gaps, document.to_picture.value(), reading.is_round}, picture);
    if (!ends) return;

    document.maze.start = ends->start;
    document.maze.goals = ends->goals;
    document.run = Run{document.maze, ends->goals.front()};
    document.ends_assumed = ends->assumed;
}

}  // namespace

Result<Document> read_maze_picture(const PagePicture& picture, const PictureHints& hints,
                                   Progress& progress) {
    const Homography into_crop = Homography::between(hints.crop, whole_picture);
    const auto ends = hints.start && hints.goal
                          ? std::vector{into_crop(*hints.start), into_crop(*hints.goal)}
                          : std::vector<Position>{};
    const bool is_cropped =
        hints.crop.least != whole_picture.least || hints.crop.most != whole_picture.most;
    auto reading =
        is_cropped
            ? read_walls({cropped(picture.grey, hints.crop), cropped(picture.colour, hints.crop)},
                         ends, progress)
            : read_walls(picture, ends, progress);
    if (!reading) return reading.error();

    auto& to_picture = reading->page.document.to_picture;
    to_picture = to_picture.value().then(Homography::between(whole_picture, hints.crop));
    take_ends_shown(reading->page, picture.colour);
    auto document = with_given_ends(std::move(reading->page.document), hints, progress);
    if (!document) return document;

    // One wall too many makes a region, and one too few a loop. An exact grid may truly have loops.
    const MazeStats stats = maze_stats(document->maze, progress);
    if (!reading->is_exact && stats.dead_ends < 3) return Error{ErrorCode::no_grid};
    document->leaves_ink_out |= picture.lacks_parts || (reading->is_exact && stats.loops() > 0 &&
                                                        has_unread_lines(*document, picture.grey));
    document->is_unsure = stats.regions > 1 || document->leaves_ink_out ||
                          (reading->is_exact ? is_very_open(stats) : stats.loops() > 0);
    return document;
}

}  // namespace smartmaze
