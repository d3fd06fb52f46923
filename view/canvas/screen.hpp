#pragma once

#include "model/play/ghost.hpp"
#include "view/canvas/backdrop.hpp"
#include "view/canvas/frame.hpp"
#include "view/canvas/overview.hpp"

namespace smartmaze {

/// A rectangle of pixels.
struct Patch {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool empty() const { return width <= 0 || height <= 0; }
};

/// The frame that is on show. After a move or a scroll it paints only what has changed, so that a
/// key is answered as soon in a full view as in an empty one.
class Screen {
public:
    /// Returns the part of the picture that is new.
    Patch update(const State& state, const Camera& camera, const Pose& pose, int width, int height);

    const Raster& picture() const { return picture_; }

    /// It goes over the picture, and is brought up to date by itself so that it can come later.
    void update_minimap(const State& state, const Camera& camera, const Pose& pose);
    const std::optional<Inset>& minimap() const { return minimap_; }

private:
    /// All that shows on the map away from the walker. While it stays the same, the rest does too.
    struct Scenery {
        std::uint64_t revision;
        int width;
        int height;
        double scale;
        Look look;
        std::uint64_t backdrop;
        Mover mover;
        bool has_cursor;
        bool shows_trail;
        bool shows_solution;
        Ending ending;
        Route hint;
        std::vector<Bookmark> bookmarks;
        std::optional<Cell> pursuer;
        std::optional<Footprint> ghost;
        std::vector<Rival> rivals;

        friend bool operator==(const Scenery&, const Scenery&) = default;
    };

    /// None if anything could have changed anywhere.
    std::optional<Scenery> scenery_of(const State& state, Placement placement,
                                      const Pose& pose) const;

    void scroll(int dx, int dy);
    void paint(const State& state, const Pose& pose, Patch patch);

    Backdrop backdrop_;
    Raster picture_{0, 0, {}};
    std::optional<Inset> minimap_;
    std::optional<Scenery> scenery_;
    Placement placement_;
    std::uint64_t moves_ = 0;
    std::vector<Position>
        busy_;  ///< The places that the walker and its afterimage were painted at.
};

}  // namespace smartmaze
