#pragma once

#include "view/intent.hpp"

namespace smartmaze {

/// The lists that switches go through. They reach all that a run needs, with no dialog.
struct ScanMenu {
    enum class Page {
        top,
        more,
        modes,
        worlds,
        levels,
        records,
        past_run,
        achievements,
        sound,
        online,
        games,
        code,
        code_characters,
        gallery
    };

    Page page = Page::top;
    /// The world, a group of a code's characters, or a record counted from the latest: the first to
    /// list, or the one picked.
    std::size_t index = 0;
    std::string code{};  ///< Of a room, as far as it has been picked.
};

struct ScanOption {
    std::string name;
    std::variant<Intent, ScanMenu> leads_to;
    ScanMenu then{};  ///< The list that follows an intent.
};

/// `first_exit` is the one to begin the top list with.
std::vector<ScanOption> options_of(const ScanMenu& menu, const GameState& state,
                                   std::optional<Direction> first_exit);

}  // namespace smartmaze
