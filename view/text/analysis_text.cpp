#include "view/text/analysis_text.hpp"

#include "view/text/grid_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::vector<std::string> describe_analysis(const Analysis& analysis) {
    const MazeStats& stats = analysis.stats;
    std::vector lines{describe_status(stats)};
    if (const auto& rating = analysis.rating) {
        lines.push_back(
            tr("Difficulty: {0} of {1}, for its size and shape.", rating->level, hardest_level));
        lines.push_back(tr_count("A walker with no map needs about {0} step.",
                                 "A walker with no map needs about {0} steps.", rating->effort));
        lines.push_back(tr("Decisions on the route: {0}.", analysis.decisions));
    }
    lines.push_back(tr("Dead ends: {0} of {1} cells.", stats.dead_ends, stats.cells));
    return lines;
}

std::vector<std::string> describe_heat(const Grid& grid, const HeatMap& map) {
    std::vector lines{
        sentences({tr_count("Farthest from the start: {0} move.",
                            "Farthest from the start: {0} moves.", map.farthest_moves),
                   describe_place(grid, map.farthest)})};
    for (std::size_t fifth = 0; fifth < map.cells_by_fifth.size(); ++fifth) {
        const auto first_of = [&](std::size_t n) { return (n * (map.farthest_moves + 1) + 4) / 5; };
        const std::size_t cells = map.cells_by_fifth[fifth];
        if (cells == 0) continue;
        lines.push_back(tr_count("{1} to {2} moves away: {0} cell.",
                                 "{1} to {2} moves away: {0} cells.", cells, first_of(fifth),
                                 first_of(fifth + 1) - 1));
    }
    return lines;
}

}  // namespace smartmaze
