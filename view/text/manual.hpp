#pragma once

#include <string>
#include <vector>

#include "model/settings/keymap.hpp"

namespace smartmaze {

struct Topic {
    std::string title;
    std::string text;
};

/// The topics of the manual that hold every word of the query, in the language in use. The last
/// topic of the whole manual lists the player's own keys.
std::vector<Topic> search_manual(std::string_view query, const Keymap& keymap);

}  // namespace smartmaze
