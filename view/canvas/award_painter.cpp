#include "view/canvas/award_painter.hpp"

#include <algorithm>
#include <cmath>
#include "view/painting/character_figures.hpp"

namespace smartmaze {

void paint_awards(Surface& surface, const GameState& state, Position centre, int height,
                  const Pose& pose) {
    const Sketch sketch = Sketch{surface, centre, height * 0.1}.as_in(state.appearance());
    sketch.outlined([](const Sketch& s) { s.line({-2.1, 0}, {2.1, 0}, 2.7, 0xFFF9EA_rgb); });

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
