#include "view/canvas/inventory.hpp"

#include "view/painting/character_figures.hpp"
#include "view/painting/piece_figures.hpp"

namespace smartmaze {

namespace {

/// An arrow through a wall.
void paint_wall_pass(const Sketch& sketch) {
    sketch.outlined([](const Sketch& s) { s.line({0, -0.7}, {0, 0.7}, 0.36, 0xB9BCC6_rgb); }, 0.09);
    sketch.outlined(
        [](const Sketch& s) {
            s.line({-0.7, 0}, {0.3, 0}, 0.22, 0x58A6FF_rgb);
            s.shape({{0.3, -0.36}, {0.85, 0}, {0.3, 0.36}}, 0x58A6FF_rgb);
        },
        0.09);
}

}  // namespace

Inventory Inventory::of(const GameState& state) {
    Inventory inventory;
    const Run& run = state.run();
    if (state.drawing() || state.shows_projector_view()) return inventory;
    if (state.scores.stars) {
        inventory.stars = state.scores.stars->count();
        return inventory;
    }

    for (std::size_t i = 0; i < mark_names.size(); ++i) {
        if (const auto mark = static_cast<Mark>(i); run.puzzle().has_key(mark))
            inventory.keys.push_back(mark);
    }
    if (state.shows_round()) return inventory;

    // Other mazes can have too many balls to show.
    if (state.level()) {
        inventory.balls = run.balls_collected();
        inventory.balls_left = run.setup().balls.size() - inventory.balls;
    }
    if (!run.is_puzzle() && !run.over()) inventory.wall_passes = run.charges();
    return inventory;
}

void Inventory::paint(Sketch sketch) const {
    const auto next = [&] { return std::exchange(sketch, sketch.at({2, 0})).at({}, 0.9); };
    for (const Mark mark : keys) PieceFigure{{PieceKind::key, mark}, 0, 0}.paint(next());
    for (std::size_t i = 0; i < balls; ++i) paint_toy_ball(next().at({}, 0.8));
    for (std::size_t i = 0; i < balls_left; ++i)
        next().outlined([](const Sketch& s) { s.disc({}, 0.45, 0xE4E2E8_rgb); });
    for (int i = 0; i < wall_passes; ++i) paint_wall_pass(next());
    for (int i = 0; stars && i < 3; ++i) paint_award_star(next(), i < *stars);
}

}  // namespace smartmaze
