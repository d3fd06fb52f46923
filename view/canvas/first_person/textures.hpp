#pragma once

#include <functional>
#include <vector>
#include "model/adventure/world.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// A picture one cell wide, in sizes that halve, so that far things do not shimmer.
class Texture {
public:
    Texture(int largest, Colour background, const std::function<void(Raster&)>& paint);

    /// The smallest that has at least this many pixels to a cell, or else the largest.
    const Raster& at_scale(double scale) const;

private:
    std::vector<Raster> sizes_;
};

struct Textures {
    World world;
    Texture wall;  ///< On its side, so that a column of the screen is one of its rows.
    Texture floor;
};

/// Keeps the textures of the latest world.
class TextureCache {
public:
    const Textures& of(World world);

private:
    std::optional<Textures> textures_;
};

}  // namespace smartmaze
