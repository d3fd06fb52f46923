#pragma once

#include "view/intent.hpp"

namespace smartmaze {

/// The lists that switches go through. They reach all that a run needs, with no dialog.
struct ScanMenu {
    enum class Page { top, more, modes, worlds, levels, records, past_run, achievements, sound };

    Page page = Page::top;
    /// The world, or a record counted from the latest: the first to list, or the one picked.
    std::size_t index = 0;
};

struct ScanOption {
    std::string name;
    std::variant<Intent, ScanMenu> leads_to;
};

/// `first_exit` is the one to begin the top list with.
std::vector<ScanOption> options_of(ScanMenu menu, const GameState& state,
                                   std::optional<Direction> first_exit);

}  // namespace smartmaze
