#pragma once

#include <string>

#include "model/state/online_state.hpp"

namespace smartmaze {

/// One line: the title, the author and the size.
std::string describe_listing(const online::Listing& listing);

/// Lines that stand in for the preview, and then the best runs.
std::string describe_details(const GalleryState::MazeDetails& details);

/// Where a player stands among a maze's best runs.
std::string describe_rank(const online::BestRuns& best, std::string_view name);

}  // namespace smartmaze
