#include "view/painting/piece_figures.hpp"

#include "view/painting/character_figures.hpp"

namespace smartmaze {

namespace {

constexpr Colour iron = 0x474C5C_rgb;
constexpr Colour masonry = 0xB9BCC6_rgb;

Colour colour_of(Mark mark) {
    constexpr std::array colours{0xFFC226_rgb, 0x58A6FF_rgb, 0xFF6B81_rgb, 0x5CCB5F_rgb};
    return colours.at(static_cast<std::size_t>(mark));
}

void paint_badge(const Sketch& sketch, Mark mark) {
    sketch.outlined([&](const Sketch& s) { s.disc({}, 1, colour_of(mark)); }, 0.12);
    paint_mark(sketch.at({}, 0.78), mark);
}

void paint_key(const Sketch& sketch, Mark mark) {
    const Colour colour = colour_of(mark);
    sketch.turned_by(-38).outlined([&](const Sketch& s) {
        s.disc({-0.42, 0}, 0.52, colour);
        s.line({0, 0}, {0.9, 0}, 0.22, colour);
        for (const double x : {0.52, 0.86}) s.line({x, 0}, {x, 0.34}, 0.18, colour);
    });
    paint_mark(sketch.at({-0.33, 0.26}, 0.42), mark);
}

/// Two posts and an arch, through which the floor shows.
void paint_doorway(const Sketch& sketch) {
    sketch.outlined([](const Sketch& s) {
        for (const double x : {-0.82, 0.82}) s.line({x, -0.1}, {x, 0.86}, 0.24, masonry);
        s.stroke({{-0.82, -0.1}, {0.82, -0.1}, 3.1}, 0.24, masonry);
    });
}

void paint_door(const Sketch& sketch, Mark mark, double open) {
    // It turns on its left edge, and so grows narrow.
    const auto swung = [&](Position point) {
        return Position{-0.72 + (point.x + 0.72) * (1 - 0.76 * open), point.y};
    };
    std::vector<Position> leaf{{0.72, -0.1}, {0.72, 0.92}, {-0.72, 0.92}};
    Curve{{-0.72, -0.1}, {0.72, -0.1}, 3.1}.trace(0.01, leaf);
    for (Position& corner : leaf) corner = swung(corner);

    sketch.outlined([&](const Sketch& s) { s.shape(leaf, colour_of(mark)); });
    for (const double x : {-0.36, 0.0, 0.36})
        sketch.line(swung({x, -0.68}), swung({x, 0.88}), 0.04,
                    mix(colour_of(mark), Sketch::dark, 0.25));
    paint_doorway(sketch);
    paint_badge(sketch.at({0, 0.14 - 0.92 * open}, 0.46 - 0.18 * open), mark);
}

void paint_gate(const Sketch& sketch, Mark mark, double open) {
    const double foot = 0.88 - 1.3 * open;
    for (const double x : {-0.48, -0.16, 0.16, 0.48}) sketch.line({x, -0.7}, {x, foot}, 0.13, iron);
    for (const double above : {0.25, 0.85}) {
        if (foot - above > -0.7)
            sketch.line({-0.75, foot - above}, {0.75, foot - above}, 0.11, iron);
    }
    sketch.outlined([&](const Sketch& s) {
        for (const double x : {-0.8, 0.8}) s.line({x, -0.74}, {x, 0.86}, 0.22, colour_of(mark));
        s.line({-0.8, -0.74}, {0.8, -0.74}, 0.22, colour_of(mark));
    });
    paint_badge(sketch.at({0, -0.68}, 0.34), mark);
}

void paint_lever(const Sketch& sketch, Mark mark, double down) {
    const Position pivot{0, 0.4};
    const Position knob = pivot + unit_towards(-36 + 72 * down) * 1.1;
    sketch.outlined([&](const Sketch& s) {
        s.line(pivot, knob, 0.15, masonry);
        s.disc(knob, 0.24, colour_of(mark));
        s.line({-0.62, 0.72}, {0.62, 0.72}, 0.3, masonry);
    });
    paint_badge(sketch.at(pivot, 0.43), mark);
}

void paint_plate(const Sketch& sketch, Mark mark, double down) {
    sketch.outlined([](const Sketch& s) { s.box({-0.85, -0.85}, {0.85, 0.85}, masonry); });
    const Sketch top = sketch.at({0, -0.1 * (1 - down)});
    top.outlined([&](const Sketch& s) { s.box({-0.66, -0.66}, {0.66, 0.66}, colour_of(mark)); });
    paint_mark(top.at({}, 0.52), mark);
}

void paint_portal(const Sketch& sketch, Mark mark) {
    sketch.outlined([&](const Sketch& s) { s.disc({}, 0.92, colour_of(mark)); });
    sketch.disc({}, 0.78, 0x33205E_rgb);
    for (int angle = 0; angle < 360; angle += 60)
        sketch.turned_by(angle).stroke({{0, -0.4}, {0.62, -0.5}, 1.3}, 0.09,
                                       mix(colour_of(mark), Sketch::white, 0.45));
    paint_badge(sketch.at({}, 0.4), mark);
}

void paint_ice(const Sketch& sketch) {
    constexpr double a = 0.98;
    constexpr double b = 0.74;
    sketch.shape({{-b, -a}, {b, -a}, {a, -b}, {a, b}, {b, a}, {-b, a}, {-a, b}, {-a, -b}},
                 ice_colour);
    sketch.shape({{-0.2, -a}, {0.3, -a}, {-a, 0.3}, {-a, -0.2}}, 0xCFF1FD_rgb);
    constexpr Colour flake = 0x1B5A8C_rgb;
    for (int angle = 0; angle < 360; angle += 60) {
        const Sketch arm = sketch.turned_by(angle);
        arm.line({}, {0, -0.4}, 0.045, flake);
        for (const double x : {-0.1, 0.1}) arm.line({0, -0.24}, {x, -0.33}, 0.04, flake);
    }
}

void paint_slope(const Sketch& sketch) {
    sketch.outlined(
        [](const Sketch& s) {
            s.shape({{-0.66, -0.86}, {0.66, -0.86}, {0.86, 0.86}, {-0.86, 0.86}}, 0xC9C2F5_rgb);
        },
        0.04);
    for (const double y : {-0.56, -0.1, 0.36}) {
        for (const double x : {-0.42, 0.42}) sketch.line({0, y}, {x, y + 0.3}, 0.15, 0x3F3490_rgb);
    }
}

}  // namespace

void paint_mark(const Sketch& sketch, Mark mark) {
    constexpr Colour ink = Sketch::dark;
    std::vector<Position> outline;
    switch (mark) {
    case Mark::sun:
        sketch.disc({}, 0.44, ink);
        for (int angle = 0; angle < 360; angle += 45)
            sketch.line(unit_towards(angle) * 0.68, unit_towards(angle) * 0.9, 0.17, ink);
        return;
    case Mark::moon:
        Curve{{0.2, -0.86}, {-0.55, 0.5}, -2.3}.trace(0.02, outline);
        Curve{{-0.55, 0.5}, {0.85, 0.35}, -1.9}.trace(0.02, outline);
        Curve{{0.85, 0.35}, {0.2, -0.86}, 2.6}.trace(0.02, outline);
        return sketch.shape(outline, ink);
    case Mark::heart:
        for (const double x : {-0.38, 0.38}) sketch.disc({x, -0.26}, 0.45, ink);
        return sketch.shape({{-0.73, 0.03}, {0, -0.2}, {0.73, 0.03}, {0, 0.85}}, ink);
    case Mark::leaf:
        Curve{{-0.5, 0.5}, {0.68, -0.68}, 2.1}.trace(0.02, outline);
        Curve{{0.68, -0.68}, {-0.5, 0.5}, 2.1}.trace(0.02, outline);
        sketch.shape(outline, ink);
        sketch.line({-0.3, 0.3}, {0.3, -0.3}, 0.1, colour_of(mark));
        return sketch.line({-0.5, 0.5}, {-0.72, 0.72}, 0.16, ink);
    }
}

PieceFigure PieceFigure::of(const Grid& grid, Cell cell, Piece piece) {
    return {piece, piece.is_on ? 1.0 : 0.0,
            piece.kind == PieceKind::slope ? grid.bearing(cell, piece.downhill) : 0};
}

bool PieceFigure::is_flat() const {
    return piece.kind == PieceKind::ice || piece.kind == PieceKind::slope ||
           piece.kind == PieceKind::plate;
}

void PieceFigure::paint(const Sketch& sketch) const {
    switch (piece.kind) {
    case PieceKind::key: return paint_key(sketch, piece.mark);
    case PieceKind::door: return paint_door(sketch, piece.mark, on_share);
    case PieceKind::ice: return paint_ice(sketch);
    case PieceKind::slope: return paint_slope(sketch.turned_by(downhill));
    case PieceKind::lever: return paint_lever(sketch, piece.mark, on_share);
    case PieceKind::gate: return paint_gate(sketch, piece.mark, on_share);
    case PieceKind::portal: return paint_portal(sketch, piece.mark);
    case PieceKind::minotaur: return paint_minotaur(sketch);
    case PieceKind::plate: return paint_plate(sketch, piece.mark, on_share);
    case PieceKind::snake: return paint_snake(sketch);
    }
}

}  // namespace smartmaze
