#include "model/formats/picture/maze_picture.hpp"

#include <algorithm>
#include <cmath>

#include "model/formats/blocks_to_maze.hpp"
#include "model/formats/picture/block_picture.hpp"
#include "model/formats/picture/line_picture.hpp"
#include "model/solve/maze_stats.hpp"

namespace smartmaze {
namespace {

/// Half way; then low, for thin lines that blur has paled; then high, for blur that fills gaps.
constexpr std::array thresholds{half_inked, 0.3, 0.7};

/// Square cells are tried first, then those of a picture that was stretched.
enum class Cells { square, oblong };

/// One combination of polarity and threshold to read a picture with.
struct InkReading {
    Ink ink;
    OuterWall wall;
};

/// Light walls need a dark margin, or the passages of a dark maze would pass for them.
bool has_margin(const InkReading& reading) {
    const auto& [x, y, thickness] = reading.wall;
    return std::min({x.begin, y.begin, reading.ink.width() - x.end, reading.ink.height() - y.end}) >
           thickness * 1.5 + 0.75;
}

std::vector<InkReading> ink_readings_of(const GreyPicture& picture, Tones tones,
                                        Progress& progress) {
    const bool is_light = tones.ink > tones.paper;
    std::vector<InkReading> readings;
    for (const double threshold : thresholds) {
        const Ink ink{picture, tones, threshold};
        if (is_light && ink.covers(0, 0)) continue;
        const auto wall = find_outer_wall(ink, progress);
        if (wall && (!is_light || has_margin({ink, *wall}))) readings.push_back({ink, *wall});
    }
    return readings;
}

SearchBudget budget_for(double pixels, Progress& progress) {
    return {static_cast<std::uint64_t>(pixels * 3) + 100'000, progress};
}

/// The counts of columns to try, from first to last, over a width and a height.
struct Search {
    int first;
    int last;
    double width;
    double height;
    double least_pitch;
};

/// The least and the most rows that go with a count of columns.
std::pair<int, int> rows_for(const Search& search, int columns, Cells cells) {
    const double stretch = cells == Cells::square ? 1.03 : 1.5;
    const double square = columns * search.height / search.width;
    double least = std::max(square / stretch - 0.1, 1.0);
    double most = std::min(square * stretch, search.height / search.least_pitch) + 0.1;
    if (cells == Cells::square) {
        least = std::max(least, square - 0.5);
        most = std::min(most, square + 0.5);
    }
    return {static_cast<int>(std::ceil(least)), static_cast<int>(most)};
}

/// Returns the result of trace(columns, rows, budget) for the first grid that fits.
template <class Trace>
std::optional<BlockGrid> first_fit(const Search& search, Cells cells, Progress& progress,
                                   Trace trace) {
    SearchBudget budget = budget_for(search.width * search.height, progress);
    const int step = search.first <= search.last ? 1 : -1;
    for (int columns = search.first; columns != search.last + step; columns += step) {
        const auto [least, most] = rows_for(search, columns, cells);
        for (int rows = least; rows <= most; ++rows) {
            if (!budget.spend()) return std::nullopt;
            if (auto blocks = trace(columns, rows, budget)) return blocks;
        }
    }
    return std::nullopt;
}

/// With every post there, a coarser grid may fit too, so the finest wins. With some missing, a
/// finer one may fit too, so the coarsest wins.
std::optional<BlockGrid> find_lines(const InkReading& reading, Posts posts, Cells cells,
                                    Progress& progress) {
    const OuterWall& wall = reading.wall;
    const double width = wall.x.length() - wall.thickness;
    const double least_pitch = std::max(1.99, wall.thickness * 1.15 + 0.5);
    const auto most = static_cast<int>(width / least_pitch);
    if (most < 1) return std::nullopt;

    Search search{1, most, width, wall.y.length() - wall.thickness, least_pitch};
    if (posts == Posts::all) std::swap(search.first, search.last);
    return first_fit(search, cells, progress, [&](int columns, int rows, SearchBudget& budget) {
        return trace_lines(reading.ink, wall, columns, rows, posts, budget);
    });
}

/// Blocks are about as wide as the outer wall is thick.
std::optional<BlockGrid> find_blocks(const InkReading& reading, Cells cells, Progress& progress) {
    constexpr int fewest = 5;
    const OuterWall& wall = reading.wall;
    const double width = wall.x.length();
    const double height = wall.y.length();
    const auto trace = [&](int columns, int rows,
                           SearchBudget& budget) -> std::optional<BlockGrid> {
        if (columns < fewest || rows < fewest) return std::nullopt;
        return trace_blocks(reading.ink, wall, columns, rows, budget);
    };
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    if (wall.thickness < 1.25) {
        SearchBudget budget = budget_for(width * height, progress);
        return trace(whole(width), whole(height), budget);
    }

    // Between one pixel and two, any count of blocks would seem to fit.
    const double tolerance = wall.thickness * 0.1 + 0.7;
    const double least = std::max(1.95, wall.thickness - tolerance);
    const Search search{whole(width / (wall.thickness + tolerance)),
                        static_cast<int>(width / least), width, height, least};
    if (search.first > search.last) return std::nullopt;
    return first_fit(search, cells, progress, trace);
}

/// A maze that is printed has a route, is nearly all in one piece, and has corridors one cell wide.
Result<Document> with_doubt(Result<Document> document, Progress& progress) {
    if (!document) return document;

    const MazeStats stats = maze_stats(document->maze, progress);
    const std::size_t loops = stats.passages + stats.regions - stats.cells;
    document->is_unsure =
        !stats.shortest_moves || stats.cut_off * 5 > stats.cells || loops * 3 > stats.cells;
    return document;
}

}  // namespace

Result<Document> read_maze_picture(const GreyPicture& picture, Progress& progress) {
    const auto dark = tones_of(picture);
    if (!dark) return Error{ErrorCode::no_grid};

    for (const Tones tones : {dark->inverted(), *dark}) {
        const std::vector<InkReading> readings = ink_readings_of(picture, tones, progress);
        for (const Cells cells : {Cells::square, Cells::oblong}) {
            for (const Posts posts : {Posts::all, Posts::some}) {
                for (const InkReading& reading : readings) {
                    const auto lattice = find_lines(reading, posts, cells, progress);
                    if (lattice)
                        return with_doubt(
                            maze_from_blocks(*lattice, BlockMeaning::lattice, progress), progress);
                }
            }
            for (const InkReading& reading : readings) {
                const auto blocks = find_blocks(reading, cells, progress);
                if (blocks) return with_doubt(maze_from_blocks(*blocks, progress), progress);
            }
        }
    }
    return Error{ErrorCode::no_grid};
}

}  // namespace smartmaze
