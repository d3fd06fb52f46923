#pragma once

#include "view/canvas/first_person/projection.hpp"
#include "view/canvas/first_person/ray_caster.hpp"
#include "view/canvas/first_person/textures.hpp"

namespace smartmaze {

/// The wall that is seen in one column of the screen, if any.
using Column = std::optional<RayCaster::Hit>;

/// With no textures, the walls take the palette's colour.
void paint_wall_columns(Raster& raster, const Projection& projection, const Haze& haze,
                        std::span<const Column> columns, const Palette& palette,
                        const Textures* textures);

}  // namespace smartmaze
