#include "model/adventure/adventure_progress.hpp"

#include <algorithm>
#include <numeric>

namespace smartmaze {

AdventureProgress::AdventureProgress(const Records& records) {
    for (const Record& record : records) {
        if (record.mode != Mode::adventure) continue;
        int& best = stars_.at(static_cast<std::size_t>(record.number - 1));
        best = std::max(best, record.stars);
    }
}

int AdventureProgress::stars_in(World world) const {
    const auto* const first = &stars_.at(static_cast<std::size_t>(first_level_of(world) - 1));
    return std::reduce(first, first + levels_in_a_world);
}

int AdventureProgress::stars() const {
    return std::reduce(stars_.begin(), stars_.end());
}

bool AdventureProgress::is_open(World world) const {
    return stars() >= world_of(first_level_of(world)).stars_to_open;
}

bool AdventureProgress::is_open(int level) const {
    const int place = place_in_world(level);
    return is_open(world_of(level).id) &&
           (place == 1 || stars_of(level) > 0 || stars_of(level - 1) > 0 ||
            (place > 2 && stars_of(level - 2) > 0));
}

std::vector<World> AdventureProgress::worlds_opened_since(int stars_before) const {
    std::vector<World> worlds;
    for (const WorldSpec& world : all_worlds()) {
        if (world.stars_to_open > stars_before && is_open(world.id)) worlds.push_back(world.id);
    }
    return worlds;
}

std::vector<Character> AdventureProgress::characters_opened_since(int stars_before) const {
    std::vector<Character> characters;
    for (std::size_t i = 0; i < character_names.size(); ++i) {
        const auto character = static_cast<Character>(i);
        if (stars_to_open(character) > stars_before && stars_to_open(character) <= stars())
            characters.push_back(character);
    }
    return characters;
}

int AdventureProgress::suggested_level() const {
    for (const int fewer_than : {1, Stars::most}) {
        for (int level = 1; level <= last_level_for_one; ++level) {
            if (is_open(level) && stars_of(level) < fewer_than) return level;
        }
    }
    return 1;
}

std::optional<int> AdventureProgress::level_after(int level) const {
    const auto next = level_following(level);
    return next && is_open(*next) ? next : std::nullopt;
}

}  // namespace smartmaze
