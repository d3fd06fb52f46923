#include "model/formats/picture/maze_picture.hpp"

#include <algorithm>
#include <cmath>

#include "model/formats/picture/block_picture.hpp"
#include "model/formats/picture/line_picture.hpp"

namespace smartmaze {
namespace {

/// Half way; then low, for thin lines that blur has paled; then high, for blur that fills gaps.
constexpr std::array thresholds{half_inked, 0.3, 0.7};

/// Square cells are tried first, then those of a picture that was stretched.
enum class Cells { square, oblong };

/// One combination of polarity and threshold to read a picture with.
struct WallCandidate {
    Ink ink;
    OuterWall wall;
};

/// Light walls need a dark margin, or the passages of a dark maze would pass for them.
bool has_margin(const WallCandidate& candidate) {
    const auto& [x, y, thickness] = candidate.wall;
    return std::min({x.begin, y.begin, candidate.ink.width() - x.end,
                     candidate.ink.height() - y.end}) > thickness * 1.5 + 0.75;
}

std::vector<WallCandidate> wall_candidates_in(const GreyPicture& picture, Tones tones,
                                              Progress& progress) {
    const bool is_light = tones.ink > tones.paper;
    std::vector<WallCandidate> candidates;
    for (const double threshold : thresholds) {
        const Ink ink{picture, tones, threshold};
        if (is_light && ink.covers(0, 0)) continue;
        const auto wall = find_outer_wall(ink, progress);
        if (wall && (!is_light || has_margin({ink, *wall}))) candidates.push_back({ink, *wall});
    }
    return candidates;
}

/// By the cells of the finest grid that could fit.
SearchBudget budget_for(double cells, Progress& progress) {
    return {static_cast<std::uint64_t>(cells * 12) + 100'000, progress};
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
    SearchBudget budget = budget_for(
        search.width * search.height / (search.least_pitch * search.least_pitch), progress);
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

/// The share of the outer wall that has ink on it or close by.
double inked_share_of(const WallCandidate& candidate) {
    const auto& [x, y, thickness] = candidate.wall;
    const Ink& ink = candidate.ink;
    const int reach = static_cast<int>(std::max(x.length(), y.length()) / 400) + 2;
    double inked = 0;
    const auto follow = [&](Position from, Position along, double length, Position across) {
        for (int step = 0; step < length; ++step) {
            double strongest = 0;
            for (int aside = -reach; aside <= reach; ++aside) {
                const Position place = from + along * step + across * aside;
                strongest = std::max(strongest, ink.strength(place.x, place.y));
            }
            inked += strongest >= ink.threshold() ? 1 : 0;
        }
    };
    for (const double row : {y.begin + thickness / 2, y.end - thickness / 2})
        follow({x.begin, row}, {1, 0}, x.length(), {0, 1});
    for (const double column : {x.begin + thickness / 2, x.end - thickness / 2})
        follow({column, y.begin}, {0, 1}, y.length(), {1, 0});
    return inked / (2 * (x.length() + y.length()));
}

/// With every post there, a coarser grid may fit too, so the finest wins. With some missing, a
/// finer one may fit too, so the coarsest wins.
std::optional<BlockGrid> find_lines(const WallCandidate& candidate, Posts posts, Cells cells,
                                    Progress& progress) {
    const OuterWall& wall = candidate.wall;
    const double width = wall.x.length() - wall.thickness;
    const double least_pitch = std::max(1.99, wall.thickness * 1.15 + 0.5);
    // A border may have few gaps, so only one of few cells can lack much of its ink.
    constexpr int few_columns = 20;
    auto most = static_cast<int>(width / least_pitch);
    if (most > few_columns && inked_share_of(candidate) < 0.75) most = few_columns;
    if (most < 1) return std::nullopt;

    Search search{1, most, width, wall.y.length() - wall.thickness, least_pitch};
    if (posts == Posts::all) std::swap(search.first, search.last);
    return first_fit(search, cells, progress, [&](int columns, int rows, SearchBudget& budget) {
        return trace_lines(candidate.ink, wall, columns, rows, posts, budget);
    });
}

/// Blocks are about as wide as the outer wall is thick.
std::optional<BlockGrid> find_blocks(const WallCandidate& candidate, Cells cells,
                                     Progress& progress) {
    constexpr int fewest = 5;
    const OuterWall& wall = candidate.wall;
    const double width = wall.x.length();
    const double height = wall.y.length();
    const auto trace = [&](int columns, int rows,
                           SearchBudget& budget) -> std::optional<BlockGrid> {
        if (columns < fewest || rows < fewest) return std::nullopt;
        return trace_blocks(candidate.ink, wall, columns, rows, budget);
    };
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    if (wall.thickness < 1.25) {
        SearchBudget budget = budget_for(width * height / 4, progress);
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

/// A lattice's grid runs along the middle of its outer wall.
Area bounds_of(const OuterWall& wall, BlockMeaning meaning) {
    const double inset = meaning == BlockMeaning::cells ? 0 : wall.thickness / 2;
    return {{wall.x.begin + inset, wall.y.begin + inset}, {wall.x.end - inset, wall.y.end - inset}};
}

}  // namespace

Result<SquareReading> reading_of(const BlockGrid& blocks, BlockMeaning meaning, Area bounds,
                                 Progress& progress) {
    auto document = maze_from_blocks(blocks, meaning, progress);
    if (!document) return document.error();
    std::vector<Cell> gaps = gaps_in(blocks, meaning, document->maze);
    return SquareReading{*std::move(document), std::move(gaps), bounds};
}

Result<SquareReading> read_square_grid(const GreyPicture& picture, Progress& progress) {
    const auto dark = tones_of(picture);
    if (!dark) return Error{ErrorCode::no_grid};

    for (const Tones tones : {dark->inverted(), *dark}) {
        const std::vector<WallCandidate> candidates = wall_candidates_in(picture, tones, progress);
        for (const Cells cells : {Cells::square, Cells::oblong}) {
            for (const Posts posts : {Posts::all, Posts::some}) {
                for (const WallCandidate& candidate : candidates) {
                    const auto lattice = find_lines(candidate, posts, cells, progress);
                    if (lattice)
                        return reading_of(*lattice, BlockMeaning::lattice,
                                          bounds_of(candidate.wall, BlockMeaning::lattice),
                                          progress);
                }
            }
            for (const WallCandidate& candidate : candidates) {
                const auto blocks = find_blocks(candidate, cells, progress);
                if (!blocks) continue;
                const auto meaning =
                    blocks->is_lattice() ? BlockMeaning::lattice : BlockMeaning::cells;
                return reading_of(*blocks, meaning, bounds_of(candidate.wall, meaning), progress);
            }
        }
    }
    return Error{ErrorCode::no_grid};
}

}  // namespace smartmaze
