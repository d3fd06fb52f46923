#include "view/canvas/frame_buffer.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "view/canvas/award_painter.hpp"
#include "view/canvas/first_person/game_frame.hpp"
#include "view/canvas/fog_painter.hpp"
#include "view/canvas/shown_pieces.hpp"

namespace smartmaze {
namespace {

/// Around some places in the maze, with room for a walker's glow and pointers, which reach so
/// many cells from them.
PixelRect patch_around(std::span<const Position> places, double reach, Placement placement,
                       const Raster& raster) {
    const auto [left, right] = std::ranges::minmax(places, {}, &Position::x);
    const auto [top, bottom] = std::ranges::minmax(places, {}, &Position::y);
    const double room = placement.scale * reach + 18;
    const auto within = [](double pixel, int size) {
        return static_cast<int>(std::clamp(pixel, 0.0, 1.0 * size));
    };

    const int x = within(placement(left).x - room, raster.width());
    const int y = within(placement(top).y - room, raster.height());
    return {x, y, within(placement(right).x + room, raster.width()) - x,
            within(placement(bottom).y + room, raster.height()) - y};
}

/// Those in view that the fog has left, in order.
std::vector<Cell> seen_cells(const GameState& state, Area view) {
    std::vector<Cell> cells;
    state.maze().grid.for_each_cell_in(view, [&](Cell cell) {
        if (!state.run().is_fogged(cell)) cells.push_back(cell);
    });
    std::ranges::sort(cells);
    return cells;
}

}  // namespace

PixelRect PixelRect::with(PixelRect other) const {
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(x + width, other.x + other.width) - left,
            std::max(y + height, other.y + other.height) - top};
}

PixelRect FrameBuffer::update(const GameState& state, const Camera& camera, const Pose& pose,
                              int width, int height) {
    const PixelRect whole{0, 0, width, height};
    const Placement before = std::exchange(placement_, camera.placement());
    const auto dx = static_cast<int>(std::clamp(placement_.origin.x - before.origin.x, -1e6, 1e6));
    const auto dy = static_cast<int>(std::clamp(placement_.origin.y - before.origin.y, -1e6, 1e6));
    const bool has_scrolled = dx != 0 || dy != 0;

    if (picture_.width() != width || picture_.height() != height)
        picture_ = Raster{width, height, {}};
    if (state.hides_map()) {
        picture_ = Raster{width, height, state.appearance().palette.background};
        content_.reset();
        return whole;
    }
    const bool is_first_person = state.is_first_person() && !pose.built;
    if (!is_first_person) background_.prepare(state, placement_, width, height);

    std::vector<Position> places = std::exchange(walker_positions_, pose.afterimage);
    walker_positions_.push_back(pose.focus);
    places.insert(places.end(), walker_positions_.begin(), walker_positions_.end());

    const PlayState& play = state.play;
    const std::uint64_t moves = play.move_count - std::exchange(moves_, play.move_count);
    if (moves == 1) {
        for (const Cell cell : play.last_path) places.push_back(state.maze().grid.centre(cell));
    }

    const auto content = static_content_of(state, placement_, pose);
    const bool is_alike = std::exchange(content_, content) == content && content;
    const bool has_only_walked = moves == 0 || (moves == 1 && play.last_path.size() > 1);
    const std::vector<Position> uncovered = follow_fog(state, content.has_value());
    const bool can_scroll = !state.media.picture && std::abs(dx) < width && std::abs(dy) < height;
    if (is_first_person) {
        paint_first_person_frame(picture_, state, pose, textures_);
        return whole;
    }
    if (!is_alike || !has_only_walked || (has_scrolled && !can_scroll)) {
        paint(state, pose, whole);
        return whole;
    }

    scroll(dx, dy);
    paint(state, pose, {dx > 0 ? 0 : width + dx, 0, std::abs(dx), height});
    paint(state, pose, {0, dy > 0 ? 0 : height + dy, width, std::abs(dy)});

    const bool has_lantern = state.run().is_in_fog() && state.scenery();
    PixelRect walked =
        patch_around(places, has_lantern ? lantern_reach : 1.5, placement_, picture_);
    if (!uncovered.empty())
        walked = walked.with(patch_around(uncovered, 1.5, placement_, picture_));
    paint(state, pose, walked);
    return has_scrolled ? whole : walked;
}

std::vector<Position> FrameBuffer::follow_fog(const GameState& state, bool is_map_kept) {
    const std::vector<Cell> before = std::exchange(seen_, {});
    if (!is_map_kept || !state.run().is_in_fog()) return {};

    seen_ = seen_cells(state, area_in_view(picture_, placement_));
    std::vector<Position> uncovered;
    for (const Cell cell : seen_) {
        if (!std::ranges::binary_search(before, cell))
            uncovered.push_back(state.maze().grid.centre(cell));
    }
    return uncovered;
}

void FrameBuffer::update_minimap(const GameState& state, const Camera& camera, const Pose& pose) {
    const bool is_wanted = !camera.shows_all() && !state.lab && !state.hides_map() &&
                           (!state.is_first_person() || pose.built);
    minimap_ = is_wanted ? minimap_of(state, placement_, picture_.width(), picture_.height())
                         : std::nullopt;
}

std::optional<FrameBuffer::StaticContent> FrameBuffer::static_content_of(const GameState& state,
                                                                         Placement placement,
                                                                         const Pose& pose) const {
    if (state.drawing() || state.lab || state.is_first_person() || pose.built || pose.celebration ||
        pose.pieces || placement.scale < least_scale_with_walls)
        return std::nullopt;
    if (state.scores.stars && state.level()) return std::nullopt;  // the stars do not scroll
    if (state.replay && state.is_paused()) return std::nullopt;    // it can step back

    const online::Player* const partner =
        state.shows_round() ? state.room_session->partner() : nullptr;
    const Run& run = state.run();
    std::vector<std::pair<Cell, Piece>> pieces;
    for (const ShownPiece& shown : shown_pieces(state, pose))
        pieces.emplace_back(shown.cell, shown.figure.piece);
    return StaticContent{state.revision(),
                         picture_.width(),
                         picture_.height(),
                         placement.scale,
                         state.appearance(),
                         background_.version(),
                         state.documents.mover,
                         state.play.cursor.has_value(),
                         state.settings().get<bool>(Setting::trail),
                         state.play.shows_solution,
                         run.ending(),
                         state.play.hint,
                         run.bookmarks(),
                         run.pursuer() ? std::optional{run.pursuer()->cell()} : std::nullopt,
                         ghost_now(run, state.scoring()),
                         state.rivals(),
                         partner != nullptr ? partner->moves : 0,
                         pieces,
                         state.settings().player().character};
}

void FrameBuffer::scroll(int dx, int dy) {
    if (dx == 0 && dy == 0) return;

    const int rows = picture_.height() - std::abs(dy);
    const std::size_t bytes =
        static_cast<std::size_t>(picture_.width() - std::abs(dx)) * sizeof(Colour);
    for (int i = 0; i < rows; ++i) {
        const int from =
            dy > 0 ? rows - 1 - i : i - dy;  // so that no row is written before it is read
        std::memmove(&picture_.at(std::max(dx, 0), from + dy), &picture_.at(std::max(-dx, 0), from),
                     bytes);
    }
}

void FrameBuffer::paint(const GameState& state, const Pose& pose, PixelRect patch) {
    if (patch.empty()) return;

    Raster part = background_.part(state, patch.x, patch.y, patch.width, patch.height);
    const Position corner{static_cast<double>(patch.x), static_cast<double>(patch.y)};
    paint_map(part, state, {placement_.scale, placement_.origin - corner}, pose);
    if (state.scores.stars && state.level()) {
        // In the half of the view that the walker is not in.
        const bool is_high =
            placement_(state.maze().grid.centre(state.walker().cell())).y < picture_.height() / 2.0;
        const Position centre{picture_.width() / 2.0, picture_.height() * (is_high ? 0.72 : 0.28)};
        paint_awards(part, state, centre - corner, picture_.height(), pose);
    }
    picture_.paste(part, patch.x, patch.y);
}

}  // namespace smartmaze
