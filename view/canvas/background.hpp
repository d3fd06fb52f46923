#pragma once

#include "model/state/game_state.hpp"
#include "view/canvas/backdrop_painter.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {

/// What a frame is painted on: the background's colour, a level's scenery, or the player's picture,
/// placed and dimmed. Over those lies the picture that a maze was traced from.
class Background {
public:
    /// For a view of this size. It does the work only if something about it has changed.
    void prepare(const GameState& state, Placement placement, int width, int height);

    /// Counts those changes.
    std::uint64_t version() const { return version_; }

    /// For the state and the placement that it was last prepared for.
    Raster part(const GameState& state, int x, int y, int width, int height) const;

private:
    struct Inputs {
        std::shared_ptr<const DecodedPicture> picture;
        int width = 0;
        int height = 0;
        PictureFit fit = PictureFit::fill;
        int dimming = 0;
        Palette palette;
        std::optional<int> level;  ///< If its scenery is shown.
        double scale = 0;          ///< Of the scenery.

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    static Raster placed(const Inputs& inputs);

    Inputs inputs_;
    BackdropPainter backdrop_;
    std::optional<Raster> placed_;
    Placement placement_;
    Position placed_origin_;  ///< Of the maze, when the scenery was painted.
    std::uint64_t version_ = 0;
};

}  // namespace smartmaze
