#include "view/canvas/first_person/game_frame.hpp"

#include <algorithm>

#include "model/play/ghost.hpp"
#include "view/canvas/award_painter.hpp"
#include "view/canvas/first_person/renderer.hpp"
#include "view/canvas/map_frame.hpp"
#include "view/canvas/marker_painter.hpp"
#include "view/canvas/overview_painter.hpp"
#include "view/canvas/shown_pieces.hpp"
#include "view/painting/character_figures.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/painting/symbols.hpp"
#include "view/scenery/scenery_painter.hpp"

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

    if (const auto ghost = ghost_now(run, state.scoring()))
        add(ghost->cell, Kind::ghost, ghost_colour(palette));
    if (state.level()) return sprites;  // the rest are figures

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
    for (const Rival rival : state.rivals())
        add(rival.cell, rival.is_hunter ? Kind::pursuer : Kind::walker,
            rival_colour(palette, rival.colour));
    return sprites;
}

std::vector<Figure> figures_of(const GameState& state, const Pose& pose) {
    std::vector<Figure> figures;
    const auto add = [&](Cell cell, double radius, std::function<void(const Sketch&)> paint) {
        if (cell != state.focus())
            figures.push_back({state.maze().grid.centre(cell), radius, false, std::move(paint)});
    };
    for (const auto& [cell, position, figure] : shown_pieces(state, pose)) {
        const PieceKind kind = figure.piece.kind;
        const bool is_small = kind == PieceKind::key || kind == PieceKind::lever;
        if (figure.is_flat() || cell != state.focus() || state.run().is_caught_by_piece())
            figures.push_back({position,
                               figure.is_flat() ? 0.46
                               : is_small       ? 0.22
                                                : 0.37,
                               figure.is_flat(), std::bind_front(&PieceFigure::paint, figure)});
    }
    if (!state.level()) return figures;

    const Run& run = state.run();
    for (const Ball ball : run.setup().balls) {
        if (!run.is_collected(ball)) add(ball.cell, 0.12, paint_toy_ball);
    }
    const Character character = state.settings().player().character;
    add(run.walker(End::start).cell(), 0.24,
        [=](const Sketch& sketch) { paint_character(sketch, character); });
    add(run.walker(End::goal).cell(), 0.24,
        [=, is_for_two = state.maze().is_for_two()](const Sketch& sketch) {
            is_for_two ? paint_character(sketch, partner_of(character)) : paint_fallen_star(sketch);
        });
    return figures;
}

Overlays overlays_of(const GameState& state, const Pose& pose, TextureCache& textures) {
    Overlays overlays{.sprites = sprites_of(state), .figures = figures_of(state, pose)};
    if (const auto world = state.scenery()) overlays.textures = &textures.of(*world);
    if (state.settings().get<bool>(Setting::trail))
        overlays.trail = [&state](Edge edge) { return state.run().has_walked(edge); };
    if (state.play.shows_solution || !state.play.hint.empty()) {
        overlays.solution = [&state,
                             hinted = edges_of(state.maze().grid, state.play.hint)](Edge edge) {
            return (state.play.shows_solution && state.play.solution_edges.contains(edge)) ||
                   hinted.contains(edge);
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
    const double cells_across = state.level() ? 6 : 11;
    const int side = std::min(raster.width(), raster.height()) * 3 / 10;
    const double scale = std::floor(side / cells_across);
    if (scale < 4) return;

    const Appearance appearance = state.appearance();
    const Position middle{side / 2.0, side / 2.0};
    Raster map{side, side, appearance.palette.background};
    const Placement placement =
        MazePainter::on_pixels({scale, middle - pose.focus * scale}, appearance);
    if (const auto world = state.scenery()) paint_scenery(map, state.maze(), *world, placement);
    paint_map(map, state, placement, {.focus = pose.focus, .heading = pose.heading});
    if (const auto inset = inset_of(std::move(map), appearance.palette.wall, false, raster.width(),
                                    raster.height()))
        raster.paste(inset->map, inset->x, inset->y);
}

}  // namespace

void paint_first_person_frame(Raster& raster, const GameState& state, const Pose& pose,
                              TextureCache& textures) {
    const Palette palette = state.appearance().palette;
    paint_first_person(raster, state.maze(), state.appearance(), {pose.focus, pose.heading},
                       overlays_of(state, pose, textures));
    paint_surroundings(raster, state, pose);

    paint_stairs_underfoot(raster, state);
    if (state.scores.stars && state.level())
        paint_awards(raster, state, {raster.width() / 2.0, raster.height() / 2.0}, raster.height(),
                     pose);
    if (pose.celebration)
        MarkerPainter{raster, palette, 1}.confetti({raster.width() / 2.0, raster.height() * 0.4},
                                                   *pose.celebration);
}

}  // namespace smartmaze
