#pragma once

#include "view/scene/raster.hpp"
#include "view/state.hpp"

namespace smartmaze {

/// What a frame is painted on: the background's colour, or the player's picture, placed and dimmed.
class Backdrop {
public:
    /// The picture is prepared only when something about it has changed.
    Raster fresh(const State& state, int width, int height);

private:
    struct Order {
        std::shared_ptr<const Raster> picture;
        int width;
        int height;
        PictureFit fit;
        int dimming;
        Palette palette;

        friend bool operator==(const Order&, const Order&) = default;
    };

    static Raster prepare(const Order& order);

    std::optional<Order> order_;
    std::optional<Raster> prepared_;
};

}  // namespace smartmaze
