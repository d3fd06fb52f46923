#pragma once

#include "model/adventure/character.hpp"
#include "model/adventure/world.hpp"
#include "model/records/record.hpp"

namespace smartmaze {

/// How far a player has come in the Adventure, which follows from their records.
class AdventureProgress {
public:
    explicit AdventureProgress(const Records& records);

    /// Of the level's best run. None until it has been finished.
    int stars_of(int level) const { return stars_.at(static_cast<std::size_t>(level - 1)); }
    int stars_in(World world) const;
    int stars() const;

    bool is_open(World world) const;
    /// In an open world, a player who is stuck may leave out one level at a time.
    bool is_open(int level) const;

    /// What has opened since the player had that many stars.
    std::vector<World> worlds_opened_since(int stars_before) const;
    std::vector<Character> characters_opened_since(int stars_before) const;

    /// The first open level for one that is unfinished, or else the first that lacks a star.
    int suggested_level() const;
    /// None at the end of the levels for one or for two, and before a world that is not open.
    std::optional<int> level_after(int level) const;

private:
    std::array<int, last_level> stars_{};
};

}  // namespace smartmaze
