#pragma once

#include <memory>
#include "model/backdrop.hpp"
#include "model/formats/picture/decoded_picture.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// Paints the picture that a maze was traced from, decoding it only once.
class BackdropPainter {
public:
    /// True if it is not the one from before. With none, nothing is painted.
    bool use(const std::shared_ptr<const Backdrop>& backdrop, bool is_faint);
    void paint(Raster& raster, Placement placement) const;

private:
    std::shared_ptr<const Backdrop> backdrop_;
    bool is_faint_ = false;
    DecodedPicture picture_{};
};

/// Prints a picture on an area of the raster, so that its white is clear, at a strength out of 256.
void paint_picture(Raster& raster, const DecodedPicture& picture, Area area, int strength);

}  // namespace smartmaze
