#include "view/canvas/lab_painter.hpp"

#include <numbers>
#include "model/lab/mouse/mms_protocol.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/painting/symbols.hpp"

namespace smartmaze {

namespace {

using Layer = TracePicture::Layer;

constexpr std::array group_tints{0x4E79A7_rgb, 0xF28E2B_rgb, 0x59A14F_rgb, 0xB07AA1_rgb,
                                 0xEDC948_rgb, 0x76B7B2_rgb, 0xE15759_rgb, 0x9C755F_rgb,
                                 0xFF9DA7_rgb, 0x8CD17D_rgb, 0x6B6ECF_rgb};

/// In the order of mms_colour_letters.
constexpr std::array program_tints{
    0x000000_rgb, 0x2060FF_rgb, 0x999999_rgb, 0x00C8C8_rgb, 0x20B030_rgb, 0xFF8800_rgb,
    0xF02020_rgb, 0xFFFFFF_rgb, 0xF0E000_rgb, 0x001080_rgb, 0x006060_rgb, 0x444444_rgb,
    0x005010_rgb, 0x700000_rgb, 0x807000_rgb, 0x904800_rgb, 0x500080_rgb};
static_assert(program_tints.size() == mms_colour_letters.size());

Colour ground_in_lab(const LabState& lab, const Palette& palette, Cell cell) {
    const auto tinted = [&](Colour colour, int share) {
        return blend(palette.background, colour, share);
    };
    if (const char letter = lab.picture.get<char>(Layer::colour, cell); letter != 0)
        return tinted(program_tints.at(mms_colour_letters.find(letter)), 130);

    const CellRole role = lab.picture.role_of_cell(cell);
    if (const std::uint32_t group = lab.picture.get(Layer::group, cell);
        group > 0 && role != CellRole::on_route)
        return tinted(group_tints.at(group % group_tints.size()), 120);
    switch (role) {
    case CellRole::untouched: return palette.background;
    case CellRole::kept: return tinted(0xFFC400_rgb, 130);
    case CellRole::visited: return tinted(0x4E9BE0_rgb, 60);
    case CellRole::on_path: return tinted(0x4E9BE0_rgb, 130);
    case CellRole::filled: return tinted(palette.wall, 150);
    case CellRole::on_route: return tinted(palette.goal, 70);
    }
    return palette.background;
}

class LabPainter {
public:
    LabPainter(Raster& raster, const GameState& state, Placement placement)
        : raster_{raster}, lab_{state.lab.value()}, picture_{lab_.picture}, maze_{state.maze()},
          appearance_{in_walls(state.appearance(), placement)}, palette_{appearance_.palette},
          placement_{placement}, area_{area_in_view(raster, placement)}, painter_{raster, maze_,
                                                                                  appearance_,
                                                                                  placement,
                                                                                  area_} {}

    void paint() {
        painter_.cut_cells();
        for_each_cell([&](Cell cell) { paint_ground(cell); });
        for_each_cell([&](Cell cell) { paint_sides(cell); });
        painter_.tunnels();
        if (!lab_.is_generator() || lab_.step().kind == StepKind::done) painter_.ends();
        if (placement_.scale >= 6) for_each_cell([&](Cell cell) { paint_marks(cell); });
        painter_.floors(
            {}, [&](Cell) { return !lab_.is_generator() || lab_.step().kind == StepKind::done; });
        if (lab_.steps_shown > 0) paint_current();
    }

private:
    /// With walls thin enough to leave room for numbers.
    static Appearance in_walls(Appearance appearance, Placement placement) {
        appearance.style = Style::walls;
        if (!appearance.has_two_colours && placement.scale > 16)
            appearance.cell_size = std::max(appearance.cell_size, appearance.wall_thickness * 9);
        return appearance;
    }

    template <class Visit>
    void for_each_cell(Visit visit) const {
        maze_.grid.for_each_cell_in(area_, [&](Cell cell) {
            if (!maze_.cut.contains(cell)) visit(cell);
        });
    }

    void paint_ground(Cell cell) {
        const Colour ground = ground_in_lab(lab_, palette_, cell);
        if (ground == palette_.background) return;
        if (maze_.grid.traits().has_right_angles) {
            const Position centre = maze_.grid.centre(cell);
            return raster_.box(
                {placement_(centre - Position{0.5, 0.5}), placement_(centre + Position{0.5, 0.5})},
                ground);
        }
        corners_.clear();
        for (const Side& side : maze_.grid.sides(cell)) placement_.of(side).trace(0.2, corners_);
        raster_.tile(corners_, ground);
    }

    void paint_sides(Cell cell) {
        const double width =
            MazePainter::wall_width(appearance_, placement_.scale * maze_.grid.traits().door_width);
        const Colour faint = mix(palette_.background, palette_.wall, 0.3);
        const auto stroke = [&](const Side& side, double own_width, Colour colour) {
            const Curve curve = placement_.of(side);
            if (!maze_.grid.traits().has_right_angles)
                return raster_.stroke(curve, own_width, colour);
            const Position half{own_width / 2, own_width / 2};
            const Position least{std::min(curve.from.x, curve.to.x),
                                 std::min(curve.from.y, curve.to.y)};
            raster_.box({least - half, curve.from + curve.to - least + half}, colour);
        };
        for (const Side& side : maze_.grid.sides(cell)) {
            if (!side.link || maze_.cut.contains(side.link->to)) {
                stroke(side, width, palette_.wall);
                continue;
            }
            if (side.link->to < cell) continue;

            const EdgeRole role = picture_.role_of_edge(side.link->edge);
            const bool is_open = lab_.is_open(maze_, *side.link);
            const bool is_noted =
                lab_.program() != nullptr && picture_.get(Layer::edge_marks, side.link->edge) > 0;
            if (role == EdgeRole::on_walk || (is_noted && is_open)) {
                stroke(side, width + 2, palette_.goal);
            } else if (!is_open) {
                const bool is_faint = lab_.program() != nullptr
                                          ? !is_noted
                                          : lab_.trace.builds_walls && role == EdgeRole::undecided;
                stroke(side, is_faint ? std::max(1.0, std::floor(width / 2)) : width,
                       is_faint ? faint : palette_.wall);
            }
        }
    }

    void paint_marks(Cell cell) {
        const Position centre = painter_.centre_of(cell);
        const double room = painter_.room();
        const bool is_end = !lab_.is_generator() && (cell == maze_.start || maze_.is_goal(cell));
        const std::uint32_t distance = picture_.get(Layer::distance, cell);
        const std::uint32_t group = lab_.is_generator() ? picture_.get(Layer::group, cell) : 0;
        const bool has_number = placement_.scale >= 26 && !is_end && (distance > 0 || group > 0);

        // A number takes the middle, so the role's mark moves up.
        const Position mark = has_number ? centre - Position{0, room * 0.55} : centre;
        const double size = room * (has_number ? 0.45 : 1);
        const CellRole role = picture_.role_of_cell(cell);
        if (role == CellRole::kept && !is_end)
            painter_.ring(mark, size * 0.6, std::max(1.0, size * 0.25), palette_.start);
        if (role == CellRole::on_path && !is_end) raster_.disc(mark, size * 0.32, palette_.wall);
        if (role == CellRole::on_route && !is_end) raster_.disc(mark, size * 0.55, palette_.goal);
        if (has_number) {
            const int number = static_cast<int>(distance > 0 ? distance - 1 : group);
            paint_number(raster_, number, centre + Position{0, room * 0.15},
                         room * (number < 100 ? 0.62 : 0.44), palette_.wall);
        }
        if (placement_.scale >= 14 && lab_.program() == nullptr) paint_passage_marks(cell);
    }

    void paint_passage_marks(Cell cell) {
        for (const Side& side : maze_.grid.sides(cell)) {
            const std::uint32_t marks = side.link && side.link->to > cell
                                            ? picture_.get(Layer::edge_marks, side.link->edge)
                                            : 0;
            for (std::uint32_t i = 0; i < marks; ++i)
                raster_.disc(placement_(side.at(marks == 1 ? 0.5 : 0.36 + 0.28 * i)),
                             std::max(1.5, placement_.scale / 16), palette_.goal);
        }
    }

    void paint_current() {
        const double radius = std::max(painter_.room(), 5.0);
        if (lab_.program() != nullptr) {
            const Position centre = placement_(
                Position{1.0 * picture_.get(Layer::mouse, 0), 1.0 * picture_.get(Layer::mouse, 1)} *
                0.5);
            const Position ahead = unit_towards(picture_.get(Layer::mouse, 2)) * (radius * 0.85);
            return raster_.polygon(
                std::array{centre + ahead, centre - ahead * 0.7 + right_of(ahead) * 0.7,
                           centre - ahead * 0.3, centre - ahead * 0.7 - right_of(ahead) * 0.7},
                palette_.start);
        }
        if (lab_.step().kind == StepKind::done) return;
        const Position centre = painter_.centre_of(lab_.step().cell);
        for (const int bearing : {0, 180})
            raster_.stroke({centre + unit_towards(bearing) * (radius * 0.92),
                            centre - unit_towards(bearing) * (radius * 0.92), std::numbers::pi},
                           std::max(2.0, radius / 5), palette_.goal);
    }

    Raster& raster_;
    const LabState& lab_;
    const TracePicture& picture_;
    const Maze& maze_;
    Appearance appearance_;
    Palette palette_;
    Placement placement_;
    Area area_;
    MazePainter painter_;
    std::vector<Position> corners_;
};

}  // namespace

void paint_lab(Raster& raster, const GameState& state, Placement placement) {
    LabPainter{raster, state, placement}.paint();
}

}  // namespace smartmaze
