#include "view/canvas/first_person/game_frame.hpp"

#include <algorithm>

#include "model/play/ghost.hpp"
#include "view/canvas/first_person/renderer.hpp"
#include "view/canvas/map_frame.hpp"
#include "view/canvas/marker_painter.hpp"
#include "view/canvas/overview_painter.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/painting/symbols.hpp"

namespace smartmaze {
namespace {

std::vector<Sprite> sprites_of(const GameState& state) {
    using Kind = Sprite::Kind;
    const Run& run = state.run();
    const Palette palette = state.appearance().palette;

    std::vector<Sprite> sprites;
    const auto add = [&](Cell cell, Kind kind, Colour colour) {
        if (cell != state.focus())
            sprites.push_back({state.maze().grid.centre(cell), kind, colour});
    };

    const Cell star = run.walker(End::goal).cell();
    for (const Cell goal : state.maze().goals) {
        if (goal != star) add(goal, Kind::goal, palette.goal);
    }
    add(star, Kind::star, palette.goal);
    add(run.walker(End::start).cell(), Kind::walker, palette.start);
    for (const Ball ball : run.setup().balls) {
        if (!run.is_collected(ball)) add(ball.cell, Kind::ball, ball_colour(palette));
    }
    if (run.pursuer() && run.begun())
        add(run.pursuer()->cell(), Kind::pursuer, pursuer_colour(palette));
    if (const auto ghost = ghost_now(run, state.scoring()))
        add(ghost->cell, Kind::ghost, ghost_colour(palette));
    for (const Rival rival : state.rivals())
        add(rival.cell, rival.is_hunter ? Kind::pursuer : Kind::walker,
            rival_colour(palette, rival.colour));
    return sprites;
}

Overlays overlays_of(const GameState& state) {
    std::vector<Edge> hinted;
    for (std::size_t i = 1; i < state.play.hint.size(); ++i) {
        hinted.push_back(
            state.maze().grid.links(state.play.hint[i - 1]).to(state.play.hint[i])->edge);
    }

    Overlays overlays{.sprites = sprites_of(state)};
    if (state.settings().get<bool>(Setting::trail))
        overlays.trail = [&state](Edge edge) { return state.run().has_walked(edge); };
    if (state.play.shows_solution || !hinted.empty()) {
        overlays.solution = [&state, hinted](Edge edge) {
            return (state.play.shows_solution && state.play.solution_edges.contains(edge)) ||
                   std::ranges::count(hinted, edge) > 0;
        };
    }
    return overlays;
}

/// The eye cannot turn to them, so their sign goes at the foot of the view. Once they are the exit
/// on offer, it is larger and shows only that way.
void paint_stairs_underfoot(Raster& raster, const GameState& state) {
    const Links exits = state.maze().exits(state.focus());
    const bool are_chosen = state.input.chosen_exit && is_stairs(*state.input.chosen_exit);
    const auto shows = [&](Direction way) {
        return are_chosen ? state.input.chosen_exit == way : exits.towards(way).has_value();
    };
    const StairsSign sign{shows(Direction::stairs_up), shows(Direction::stairs_down)};
    if (!sign.up && !sign.down) return;

    const Palette palette = state.appearance().palette;
    const Colour ink = are_chosen ? palette.start : palette.wall;
    const double radius = raster.height() * (are_chosen ? 0.11 : 0.07);
    const Position centre{raster.width() / 2.0, raster.height() - radius * 1.4};
    raster.disc(centre, radius, ink);
    raster.disc(centre, radius * 0.9, palette.background);
    sign.paint(raster, centre, radius * 0.7, ink, palette.background);
}

void paint_surroundings(Raster& raster, const GameState& state, const Pose& pose) {
    constexpr double cells_across = 11;
    const int side = std::min(raster.width(), raster.height()) * 3 / 10;
    const double scale = std::floor(side / cells_across);
    if (scale < 4) return;

    const Appearance appearance = state.appearance();
    const Position middle{side / 2.0, side / 2.0};
    Raster map{side, side, appearance.palette.background};
    paint_map(map, state, MazePainter::on_pixels({scale, middle - pose.focus * scale}, appearance),
              {.focus = pose.focus, .heading = pose.heading});
    if (const auto inset = inset_of(std::move(map), appearance.palette.wall, false, raster.width(),
                                    raster.height()))
        raster.paste(inset->map, inset->x, inset->y);
}

}  // namespace

void paint_first_person_frame(Raster& raster, const GameState& state, const Pose& pose) {
    const Palette palette = state.appearance().palette;
    paint_first_person(raster, state.maze(), state.appearance(), {pose.focus, pose.heading},
                       overlays_of(state));
    paint_surroundings(raster, state, pose);

    paint_stairs_underfoot(raster, state);
    if (pose.celebration)
        MarkerPainter{raster, palette, 1}.confetti({raster.width() / 2.0, raster.height() * 0.4},
                                                   *pose.celebration);
}

}  // namespace smartmaze
