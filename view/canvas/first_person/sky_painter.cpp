#include "view/canvas/first_person/sky_painter.hpp"

#include "view/scenery/scenery.hpp"

namespace smartmaze {

namespace {

void paint_cloud(const Sketch& sketch, Colour colour) {
    sketch.line({-0.9, 0.2}, {0.9, 0.2}, 0.5, colour);
    sketch.disc({-0.3, -0.05}, 0.42, colour);
    sketch.disc({0.3, 0.02}, 0.33, colour);
}

}  // namespace

void paint_sky(Raster& raster, const Projection& projection, World world) {
    const Scenery& scenery = scenery_of(world);
    for (int y = 0; y < projection.horizon(); ++y)
        raster.fill_row(y, mix(scenery.zenith, scenery.horizon, y / projection.horizon()));

    // Heights and sizes are in horizons.
    const auto in_sky = [&](double bearing, double height, double size, const auto& paint) {
        const Position far = projection.place() + unit_towards(bearing);
        if (projection.depth_of(far) < 0.3) return;
        paint(Sketch{raster,
                     {projection.on_screen(far).x, projection.horizon() * (1 - height)},
                     projection.horizon() * size});
    };
    Random random{1};
    if (spec_of(world).is_dark) {
        for (int glow_worm = 0; glow_worm < 150; ++glow_worm) {
            const double bearing = between(random, 0, 360);
            const double height = between(random, 0.2, 1);
            in_sky(bearing, height, between(random, 0.003, 0.009),
                   [](const Sketch& s) { s.disc({}, 1, 0x8CF0DC_rgb); });
        }
        return;
    }

    in_sky(180, 0.72, 0.13, [&](const Sketch& s) {
        s.disc({}, 1.4, mix(scenery.zenith, 0xFFF3B8_rgb, 0.55));
        s.disc({}, 1, 0xFFF3B8_rgb);
    });
    for (int bearing = 25; bearing < 360; bearing += 45) {
        const double height = between(random, 0.62, 0.88);
        in_sky(bearing, height, between(random, 0.12, 0.2),
               [&](const Sketch& s) { paint_cloud(s, lighter(scenery.horizon, 0.6)); });
    }
    for (int bearing = 30; bearing < 340; bearing += 20) {
        in_sky(bearing, 0.3, 0.32, [&](const Sketch& s) {
            Random prop{static_cast<Seed>(bearing)};
            scenery.paint_prop(s.faded(scenery.horizon, 0.25), prop);
        });
    }
    in_sky(0, 0.44, 0.5,
           [&](const Sketch& s) { scenery.paint_landmark(s.faded(scenery.horizon, 0.15)); });
}

}  // namespace smartmaze
