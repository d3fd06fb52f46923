#pragma once

#include "model/adventure/adventure_progress.hpp"
#include "model/adventure/character.hpp"
#include "view/painting/raster.hpp"
#include "view/painting/sketch.hpp"

namespace smartmaze {

/// The picture of the Adventure: an island for each world, and a stone for each level.
class WorldMap {
public:
    /// It fits a view of this size.
    explicit WorldMap(Position size);

    /// The character stands by the chosen level.
    void paint(Raster& raster, const AdventureProgress& progress, const Appearance& appearance,
               Character character, int chosen) const;

    std::optional<int> level_at(Position pixel) const;
    /// The middle of the board on which a world's name is to be written, and the board's size.
    Position name_of(World world) const;
    Position board_size() const;

private:
    void paint_island(Raster& raster, const Sketch& map, const AdventureProgress& progress,
                      const WorldSpec& world) const;

    Placement placement_;
};

}  // namespace smartmaze
