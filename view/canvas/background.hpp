#pragma once

#include "model/state/game_state.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// What a frame is painted on: the background's colour, or the player's picture, placed and dimmed.
class Background {
public:
    /// For a view of this size. It does the work only if something about it has changed.
    void prepare(const GameState& state, int width, int height);

    /// Counts those changes.
    std::uint64_t version() const { return version_; }

    Raster part(int x, int y, int width, int height) const;

private:
    struct Inputs {
        std::shared_ptr<const DecodedPicture> picture;
        int width = 0;
        int height = 0;
        PictureFit fit = PictureFit::fill;
        int dimming = 0;
        Palette palette;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    static Raster placed(const Inputs& inputs);

    Inputs inputs_;
    std::optional<Raster> placed_;
    std::uint64_t version_ = 0;
};

}  // namespace smartmaze
