#pragma once

#include "model/play/ghost.hpp"
#include "view/canvas/background.hpp"
#include "view/canvas/first_person/textures.hpp"
#include "view/canvas/map_frame.hpp"
#include "view/canvas/overview_painter.hpp"

namespace smartmaze {

/// A rectangle of pixels.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool empty() const { return width <= 0 || height <= 0; }

    /// The smallest rectangle that holds both.
    PixelRect with(PixelRect other) const;
};

/// The pixels of the maze panel. After a move or a scroll it repaints only what has changed, so
/// that a key is answered as quickly in a full view as in an empty one.
class FrameBuffer {
public:
    /// Returns the part of the picture that is new.
    PixelRect update(const GameState& state, const Camera& camera, const Pose& pose, int width,
                     int height);

    const Raster& picture() const { return picture_; }

    /// It goes over the picture, and is brought up to date by itself so that it can come later.
    void update_minimap(const GameState& state, const Camera& camera, const Pose& pose);
    const std::optional<Inset>& minimap() const { return minimap_; }

private:
    /// Everything that affects the map away from the walker. While it is unchanged, only the area
    /// around the walker is repainted. Anything new that the map shows must be added here.
    struct StaticContent {
        std::uint64_t revision;
        int width;
        int height;
        double scale;
        Appearance appearance;
        std::uint64_t background;
        Mover mover;
        bool has_cursor;
        bool shows_trail;
        bool shows_solution;
        Ending ending;
        Route hint;
        std::vector<Bookmark> bookmarks;
        std::optional<Cell> pursuer;
        std::optional<GhostPosition> ghost;
        std::vector<Rival> rivals;
        std::size_t partner_moves;
        std::vector<std::pair<Cell, Piece>> pieces;
        Character character;

        friend bool operator==(const StaticContent&, const StaticContent&) = default;
    };

    /// None if the whole frame must be repainted.
    std::optional<StaticContent> static_content_of(const GameState& state, Placement placement,
                                                   const Pose& pose) const;

    /// Returns the centres of the cells that have come out of the fog since the last call.
    std::vector<Position> follow_fog(const GameState& state, bool is_map_kept);

    void scroll(int dx, int dy);
    void paint(const GameState& state, const Pose& pose, PixelRect patch);

    Background background_;
    TextureCache textures_;
    Raster picture_{0, 0, {}};
    std::optional<Inset> minimap_;
    std::optional<StaticContent> content_;
    Placement placement_;
    std::uint64_t moves_ = 0;
    std::vector<Cell> seen_;  ///< In fog, the cells in view that were clear of it.
    std::vector<Position>
        walker_positions_;  ///< The places that the walker and its afterimage were painted at.
};

}  // namespace smartmaze
