#pragma once

#include "view/scene/raster.hpp"
#include "view/state.hpp"

namespace smartmaze {

/// What a frame is painted on: the background's colour, or the player's picture, placed and dimmed.
class Backdrop {
public:
    /// For a view of this size. It does the work only if something about it has changed.
    void prepare(const State& state, int width, int height);

    /// Counts those changes.
    std::uint64_t edition() const { return edition_; }

    Raster part(int x, int y, int width, int height) const;

private:
    struct Order {
        std::shared_ptr<const Raster> picture;
        int width = 0;
        int height = 0;
        PictureFit fit = PictureFit::fill;
        int dimming = 0;
        Palette palette;

        friend bool operator==(const Order&, const Order&) = default;
    };

    static Raster placed(const Order& order);

    Order order_;
    std::optional<Raster> placed_;
    std::uint64_t edition_ = 0;
};

}  // namespace smartmaze
