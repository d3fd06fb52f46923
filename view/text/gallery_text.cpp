#include "view/text/gallery_text.hpp"

#include <algorithm>

#include "model/text_utils.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::string describe_listing(const online::Listing& listing) {
    const auto side = [](std::size_t count) { return static_cast<std::int64_t>(count); };
    const auto grid = Grid::make(listing.newer_shape.value_or(listing.shape), side(listing.width),
                                 side(listing.height), side(listing.floors));
    return clauses({is_blank(listing.title) ? listing.code : listing.title,
                    listing.author.empty() ? "" : tr("by {0}", listing.author),
                    grid ? describe_size(*grid) : ""});
}

std::string describe_details(const GalleryState::MazeDetails& details) {
    const Maze& maze = details.document.maze;
    std::vector lines = describe_analysis(details.analysis);
    lines.insert(lines.begin(), {sentences({as_sentence(shape_name(maze.grid.shape())),
                                            as_sentence(describe_size(maze.grid)),
                                            tr("Code: {0}.", details.listing.code)}),
                                 tr("From {0} to {1}.", coordinates_of(maze.grid, maze.start),
                                    coordinates_of(maze.grid, maze.goals.front()))});

    lines.emplace_back();
    lines.push_back(details.best.runs.empty() ? tr("Nobody has finished it yet.")
                                              : tr("Best runs:"));
    for (const auto& [name, steps] : details.best.runs)
        lines.push_back(tr_count("{1}: {0} step.", "{1}: {0} steps.", steps, name));

    std::string text;
    for (const std::string& line : lines) text.append(line) += '\n';
    return text;
}

std::string describe_rank(const online::BestRuns& best, std::string_view name) {
    const auto own = std::ranges::find(best.runs, name, &online::BestRun::name);
    if (own == best.runs.end()) return tr("That is not among the gallery's best runs.");

    const auto first_equal = std::ranges::find(best.runs, own->steps, &online::BestRun::steps);
    return tr("In the gallery you are in place {0}.", first_equal - best.runs.begin() + 1);
}

}  // namespace smartmaze
