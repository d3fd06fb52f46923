#pragma once

#include "model/adventure/adventure_progress.hpp"
#include "model/state/game_state.hpp"
#include "view/text/labels.hpp"

namespace smartmaze {

struct WorldText {
    std::string name;
    std::string opening;  ///< Of its story.
    std::string ending;
    std::string ambience;  ///< What is heard there.
};

WorldText text_of(World world);
Label label_of(Character character);

/// Such as "Castle 3".
std::string name_of_level(int level);
/// The start of a world's story, for its first level.
std::string opening_of(int level);
std::string name_of_player(const Settings& settings, std::size_t index);

/// What the level teaches, with the player's own keys. Empty for most.
std::string tip_for_level(const GameState& state);
/// The story at the beginning of a world, and then the tip.
std::string introduce_level(const GameState& state);

/// How many stars were won, and what the others need.
std::string describe_stars(const Stars& stars);
/// After a level: the end of a world's story, and what the next world needs.
std::string describe_outlook(const GameState& state);
/// The worlds and the characters that have opened between two counts of stars.
std::string describe_opened(const GameState& state);

/// A line of the list of levels: its name and its stars.
std::string describe_level(const AdventureProgress& progress, int level);
/// Its name, and the stars that it needs if it is not open yet.
std::string describe_character(const AdventureProgress& progress, Character character);
/// The same for a world: its stars, or how many more open it.
std::string describe_world(const AdventureProgress& progress, World world);
/// For a level that is not open.
std::string why_shut(const AdventureProgress& progress, int level);

}  // namespace smartmaze
