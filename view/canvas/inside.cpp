#include "view/canvas/inside.hpp"

#include <algorithm>

#include "model/play/ghost.hpp"
#include "view/canvas/first_person/first_person.hpp"
#include "view/canvas/frame.hpp"
#include "view/canvas/overview.hpp"
#include "view/canvas/pieces.hpp"
#include "view/scene/painting.hpp"
#include "view/scene/signs.hpp"

namespace smartmaze {
namespace {

std::vector<Sprite> sprites_of(const State& state) {
    using Kind = Sprite::Kind;
    const Run& run = state.run();
    const Palette palette = state.look().palette;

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
    for (const Ball ball : run.course().balls) {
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

Sights sights_of(const State& state) {
    std::vector<Edge> hinted;
    for (std::size_t i = 1; i < state.hint.size(); ++i) {
        hinted.push_back(state.maze().grid.links(state.hint[i - 1]).to(state.hint[i])->edge);
    }

    Sights sights{.sprites = sprites_of(state)};
    if (state.settings.get<bool>(Setting::trail))
        sights.trail = [&state](Edge edge) { return state.run().has_walked(edge); };
    if (state.shows_solution || !hinted.empty()) {
        sights.solution = [&state, hinted](Edge edge) {
            return (state.shows_solution && state.solution_edges.contains(edge)) ||
                   std::ranges::count(hinted, edge) > 0;
        };
    }
    return sights;
}

/// The eye cannot turn to them, so their sign goes at the foot of the view. Once they are the exit
/// on offer, it is larger and shows only that way.
void paint_stairs_underfoot(Raster& raster, const State& state) {
    const Links exits = state.maze().exits(state.focus());
    const bool are_chosen = state.chosen && is_stairs(*state.chosen);
    const auto shows = [&](Direction way) {
        return are_chosen ? state.chosen == way : exits.towards(way).has_value();
    };
    const StairsSign sign{shows(Direction::stairs_up), shows(Direction::stairs_down)};
    if (!sign.up && !sign.down) return;

    const Palette palette = state.look().palette;
    const Colour ink = are_chosen ? palette.start : palette.wall;
    const double radius = raster.height() * (are_chosen ? 0.11 : 0.07);
    const Position centre{raster.width() / 2.0, raster.height() - radius * 1.4};
    raster.disc(centre, radius, ink);
    raster.disc(centre, radius * 0.9, palette.background);
    sign.paint(raster, centre, radius * 0.7, ink, palette.background);
}

void paint_surroundings(Raster& raster, const State& state, const Pose& pose) {
    constexpr double cells_across = 11;
    const int side = std::min(raster.width(), raster.height()) * 3 / 10;
    const double scale = std::floor(side / cells_across);
    if (scale < 4) return;

    const Look look = state.look();
    const Position middle{side / 2.0, side / 2.0};
    Raster map{side, side, look.palette.background};
    paint_map(map, state, Painting::on_pixels({scale, middle - pose.focus * scale}, look),
              {.focus = pose.focus, .heading = pose.heading});
    if (const auto inset =
            inset_of(std::move(map), look.palette.wall, false, raster.width(), raster.height()))
        raster.paste(inset->map, inset->x, inset->y);
}

}  // namespace

void paint_inside(Raster& raster, const State& state, const Pose& pose) {
    const Palette palette = state.look().palette;
    paint_first_person(raster, state.maze(), state.look(), {pose.focus, pose.heading},
                       sights_of(state));
    paint_surroundings(raster, state, pose);

    paint_stairs_underfoot(raster, state);
    if (pose.celebration)
        Pieces{raster, palette, 1}.confetti({raster.width() / 2.0, raster.height() * 0.4},
                                            *pose.celebration);
}

}  // namespace smartmaze
