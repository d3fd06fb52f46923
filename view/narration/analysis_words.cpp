#include "view/narration/analysis_words.hpp"

#include "view/narration/places.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

std::vector<std::string> describe_analysis(const Analysis& analysis) {
    const Survey& survey = analysis.survey;
    std::vector lines{describe_status(survey)};
    if (const auto& rating = analysis.rating) {
        lines.push_back(
            tr("Difficulty: {0} of {1}, for its size and shape.", rating->level, hardest_level));
        lines.push_back(tr("A walker with no map needs about {0} steps.", rating->effort));
        lines.push_back(tr("Decisions on the route: {0}.", analysis.decisions));
    }
    lines.push_back(tr("Dead ends: {0} of {1} cells.", survey.dead_ends, survey.cells));
    return lines;
}

std::vector<std::string> describe_heat(const Grid& grid, const HeatMap& map) {
    std::vector lines{sentences({tr("Farthest from the start: {0} moves.", map.farthest_moves),
                                 describe_place(grid, map.farthest)})};
    for (std::size_t fifth = 0; fifth < map.cells_by_fifth.size(); ++fifth) {
        lines.push_back(tr("Cells at {0}% to {1}% of that: {2}.", fifth * 20, fifth * 20 + 20,
                           map.cells_by_fifth[fifth]));
    }
    return lines;
}

}  // namespace smartmaze
