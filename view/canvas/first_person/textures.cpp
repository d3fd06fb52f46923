#include "view/canvas/first_person/textures.hpp"

#include "view/scenery/scenery.hpp"

namespace smartmaze {

Texture::Texture(int largest, Colour background, const std::function<void(Raster&)>& paint) {
    constexpr int smallest = 16;
    for (int size = largest; size >= smallest; size /= 2)
        paint(sizes_.emplace_back(size, size, background));
}

const Raster& Texture::at_scale(double scale) const {
    std::size_t index = 0;
    while (index + 1 < sizes_.size() && sizes_[index + 1].width() >= scale) ++index;
    return sizes_[index];
}

const Textures& TextureCache::of(World world) {
    if (textures_ && textures_->world == world) return *textures_;

    const Scenery& scenery = scenery_of(world);
    const Palette palette = spec_of(world).palette;
    const auto paint_wall = [&](Raster& raster) {
        Random random{1};
        scenery.paint_wall_face(Sketch{raster, {}, 1.0 * raster.width()}.turned_by(-90).mirrored(),
                                random, palette.wall);
    };
    const auto paint_floor = [&](Raster& raster) {
        Random random{1};
        const double half = raster.width() / 2.0;
        scenery.paint_floor({raster, {half, half}, half}, random, palette.background);
    };
    return textures_.emplace(
        Textures{world, {1024, palette.wall, paint_wall}, {512, palette.background, paint_floor}});
}

}  // namespace smartmaze
