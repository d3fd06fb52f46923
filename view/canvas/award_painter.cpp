#include "view/canvas/award_painter.hpp"

#include <algorithm>
#include <cmath>
#include "model/adventure/adventure_progress.hpp"
#include "view/painting/character_figures.hpp"
#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

/// A world's landmark or a character in a medallion, on either side of the stars.
void paint_opened(const Sketch& card, const GameState& state) {
    const auto medallion = [&](double x, Colour colour) {
        const Sketch place = card.at({x, 0}, 1.25);
        place.outlined([=](const Sketch& s) { s.disc({}, 1.25, colour); });
        return place.at({0, -0.08}, 0.9);
    };
    const AdventureProgress progress{state.scores.records};
    const int before = state.scores.stars_before.value_or(progress.stars());
    for (const World world : progress.worlds_opened_since(before))
        scenery_of(world).paint_landmark(medallion(5.4, 0xBFE4F7_rgb));
    for (const Character character : progress.characters_opened_since(before))
        paint_character(medallion(-5.4, 0xFFF9EA_rgb), character);
}

}  // namespace

void paint_awards(Surface& surface, const GameState& state, Position centre, int height,
                  const Pose& pose) {
    const Sketch sketch = Sketch{surface, centre, height * 0.1}.as_in(state.appearance());
    sketch.outlined([](const Sketch& s) { s.line({-2.1, 0}, {2.1, 0}, 2.7, 0xFFF9EA_rgb); });

    paint_opened(sketch, state);
    for (int i = 0; i < 3; ++i) {
        const Sketch place =
            sketch.at({(i - 1) * 2.0, i == 1 ? -0.1 : 0.05}).turned_by((i - 1) * 12);
        const double grown = std::clamp(pose.celebration.value_or(1) * 6 - i, 0.0, 1.0);
        paint_award_star(place.at({}, 0.8), false);
        if (i < state.scores.stars.value().count() && grown > 0)
            paint_award_star(place.at({}, std::sin(grown * 2) * 1.1), true);
    }
}

}  // namespace smartmaze
